//! What a challenge's page shows.

use super::{ChallengePage, DuelView, State, text};
use crate::app::tool::Sources;
use crate::engine::game::Kind;
use crate::store::challenge::{self, Damage, Entry};
use crate::text::{Phrase, format};

/// The page.
#[derive(Debug, PartialEq)]
pub enum ChallengeView {
    Checking,
    Refused(Phrase),
    Open(Box<OpenView>),
}

/// A challenge that can be played.
#[derive(Debug, PartialEq)]
pub struct OpenView {
    pub kind: Kind,
    pub heading: String,
    /// The game and its level.
    pub subject: String,
    /// What the link lacks.
    pub damage: Option<Phrase>,
    /// The result to beat and its caption, until the player has one.
    pub target: Option<[String; 2]>,
    /// The rule for a newcomer, and other small print.
    pub notes: Vec<Phrase>,
    pub start: Phrase,
    /// The label of the button that makes a link, once the player has a result.
    pub send: Option<Phrase>,
    pub table: Vec<TableRow>,
    /// With the other's name.
    pub duel: Option<(DuelView, String)>,
}

/// One player in the table.
#[derive(Debug, PartialEq)]
pub struct TableRow {
    pub name: String,
    pub result: String,
    pub is_own: bool,
}

pub(super) fn of(
    page: &ChallengePage,
    &Sources {
        lang,
        store,
        history,
        ..
    }: &Sources,
) -> ChallengeView {
    match page.state {
        State::Dealing => return ChallengeView::Checking,
        State::Refused(why) => return ChallengeView::Refused(why),
        State::Open { .. } => {}
    }
    let (challenge, player) = (&page.challenge, challenge::own_player(store));
    let kind = challenge.board.kind();
    let (own, opponent, best) = (
        challenge.entry(player),
        page.opponent(player),
        challenge.to_beat(player),
    );
    let name = |entry: &Entry| challenge::text::name(lang, &entry.name);
    let result = |entry: &Entry| {
        format::facts(
            &[challenge::text::finish(lang, kind.info(), entry.finish)]
                .into_iter()
                .chain(entry.assisted.then(|| lang.text(challenge::text::HAD_HELP)))
                .collect::<Vec<_>>(),
        )
    };
    let heading = match (own, opponent) {
        (Some(own), Some(theirs)) => challenge::text::verdict(
            lang,
            kind.info(),
            [own.finish, theirs.finish],
            [own.assisted, theirs.assisted],
            &name(theirs),
        ),
        (None, Some(theirs)) => lang.fill(text::CHALLENGES_YOU, &[&name(theirs)]),
        (Some(_), None) => lang.text(text::YOUR_CHALLENGE),
        (None, None) => lang.text(text::A_BOARD),
    };
    let caption = |best: &Entry| {
        if Some(best) == opponent {
            lang.text(text::TO_BEAT)
        } else {
            lang.fill(text::TO_BEAT_BY, &[&name(best)])
        }
    };
    let notes = [
        (own.is_none() && !history.records.has_played_game(kind)).then_some(kind.info().goal),
        (own.is_none() && page.damage.is_none() && best.is_some_and(|best| best.run.is_none()))
            .then_some(text::UNCHECKED),
        (own.is_none() && best.is_some() && kind.info().is_easier_again).then_some(text::FIRST_TRY),
        (own.is_some() && opponent.is_none()).then_some(text::NOBODY_YET),
    ];
    let row = |entry: &Entry| {
        let is_own = Some(entry.player) == player;
        TableRow {
            name: if is_own {
                lang.text(challenge::text::YOU)
            } else {
                name(entry)
            },
            result: result(entry),
            is_own,
        }
    };
    ChallengeView::Open(Box::new(OpenView {
        kind,
        heading,
        subject: format::facts(
            &[lang.text(kind.info().name)]
                .into_iter()
                .chain(challenge.board.recipe().map(|recipe| recipe.title(lang)))
                .collect::<Vec<_>>(),
        ),
        damage: page.damage.map(|damage| match damage {
            Damage::NoTable => challenge::text::NO_TABLE,
            Damage::NoRuns => challenge::text::NO_RUN,
        }),
        target: match (own, best) {
            (None, Some(best)) => Some([result(best), caption(best)]),
            _ => None,
        },
        notes: notes.into_iter().flatten().collect(),
        start: match own {
            _ if page.is_under_way => text::GO_ON,
            Some(_) => text::AGAIN,
            None => text::START,
        },
        send: own.map(|_| {
            if opponent.is_some() {
                challenge::text::SEND_BACK
            } else {
                text::SEND
            }
        }),
        table: if own.is_some() || challenge.entries.len() > 1 {
            challenge.entries.iter().map(row).collect()
        } else {
            Vec::new()
        },
        duel: page
            .duel()
            .zip(opponent)
            .map(|(duel, theirs)| (duel.view(), name(theirs))),
    }))
}
