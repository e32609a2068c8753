use super::*;
use crate::engine::Keyword;
use crate::engine::game::Progress;
use crate::games::maze;
use crate::grid::Trace;

#[test]
fn a_lesson_ends_on_the_very_maze_and_route() {
    for &algorithm in Algorithm::ALL {
        let spec = Spec {
            size: Size::new(15, 11),
            level: maze::Level::Hard,
            algorithm,
            ..Spec::STANDARD
        };
        let plan = maze::generate(&spec, &mut Trace::off());
        let finished = |topic| {
            let mut lesson = Lesson::new(topic, spec.clone(), &plan, 0);
            while let Some(due) = lesson.next_due() {
                lesson.advance(due);
            }
            lesson.replays
        };
        let carved = &finished(Topic::Carving)[0];
        assert_eq!(
            (&carved.plan, carved.frontier.count()),
            (&plan, 0),
            "{algorithm:?}"
        );

        let maze = Maze::from_plan(plan.clone()).unwrap();
        for replay in finished(Topic::Comparison) {
            assert_eq!(replay.route(), maze.way_out().as_deref());
            assert!(replay.explored_count == replay.explored.count());
            assert!(replay.explored.has(maze.focus()));
        }
    }
}
