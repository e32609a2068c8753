//! Which part of a scene differs from the last, so that only that part is painted again.

use std::borrow::Cow;

use super::{Bounds, Layer, Pen, Shape, Strokes};

/// As much of a shape as bears on `view`. A wall that runs out of view ends wherever the scene's cells did, so
/// without this two scenes of one board from two cameras would differ all round the edge.
fn cropped<'a>(pen: &Pen, shape: &'a Shape, view: Bounds) -> Option<Cow<'a, Shape>> {
    let Bounds { least, most } = view.grown(0.25);
    Bounds::of(pen, shape).meets(view).then(|| match *shape {
        Shape::Line(from, to) if from.x == to.x || from.y == to.y => Cow::Owned(Shape::Line(
            from.within(least, most),
            to.within(least, most),
        )),
        Shape::Rect {
            corner,
            size,
            radius: 0.0,
        } => Cow::Owned(Shape::Line(
            corner.within(least, most),
            (corner + size).within(least, most),
        )),
        _ => Cow::Borrowed(shape),
    })
}

/// Rectangles round every difference within `view`: one for the board, and one for what is fixed to the screen.
pub fn damage(
    before: &Strokes,
    after: &Strokes,
    view: Bounds,
) -> impl Iterator<Item = Bounds> + use<> {
    let mut damage: [Option<Bounds>; 2] = [None; 2];
    let is_new = |(pen, _): &&(Pen, Vec<Shape>)| before.iter().all(|(other, _)| other != pen);
    for (pen, _) in before.iter().chain(after.iter().filter(is_new)) {
        let [old, new] = [before, after].map(|strokes| {
            let shapes = strokes
                .iter()
                .find(|(other, _)| other == pen)
                .map_or(&[][..], |(_, shapes)| shapes);
            shapes
                .iter()
                .filter_map(|shape| cropped(pen, shape, view))
                .collect::<Vec<_>>()
        });
        // Shapes come in the order of their cells, so a move changes one short stretch of each list.
        let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let tail = old[head..]
            .iter()
            .rev()
            .zip(new[head..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let damage = &mut damage[usize::from(pen.layer >= Layer::SCREEN)];
        for shape in old[head..old.len() - tail]
            .iter()
            .chain(&new[head..new.len() - tail])
        {
            let bounds = Bounds::of(pen, shape);
            *damage = Some(damage.map_or(bounds, |damage| damage.with(bounds)));
        }
    }
    damage.into_iter().flatten()
}
