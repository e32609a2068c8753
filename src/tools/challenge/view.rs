//! What a challenge's page shows.

use super::{ChallengePage, DuelView, State, text};
use crate::app::tool::Sources;
use crate::engine::game::Kind;
use crate::engine::link::Recipe;
use crate::engine::session::Finish;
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
    pub offers_copy: bool,
    /// The label of the button that makes a link, once the player has a result.
    pub send: Option<Phrase>,
    pub table: Vec<TableRow>,
    /// With the other's name.
    pub duel: Option<(DuelView, String)>,
}

/// One player in the table.
#[derive(Debug, PartialEq)]
pub struct TableRow {
    /// Those who tie share one.
    pub place: usize,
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
        device,
        today,
        ..
    }: &Sources,
) -> ChallengeView {
    match page.state {
        State::Dealing | State::Waiting { .. } | State::Finding { .. } => {
            return ChallengeView::Checking;
        }
        State::Refused(why) => return ChallengeView::Refused(why),
        State::Open { .. } => {}
    }
    let (challenge, player) = (&page.challenge, page.challenge.own_id(store));
    let kind = challenge.board.kind();
    let (own, best) = (challenge.entry(player), challenge.to_beat(player));
    // An invitation is from whoever sent it. Once the player has a result, it is the best of the others that matters.
    let sender = challenge.entry(challenge.sender.filter(|&sender| Some(sender) != player));
    let opponent = if own.is_some() { best } else { sender.or(best) };
    let is_daily = challenge.board.recipe().and_then(Recipe::daily_date) == Some(today);
    // A link opens in the browser, which on an iPhone shares no storage with the app on its home screen.
    let may_have_app = own.is_none() && device.erases_unused_sites && device.screen.is_handheld;
    let name = |entry: &Entry| challenge::text::name(lang, &entry.name);
    let result = |entry: &Entry| {
        format::facts(
            &[challenge::text::finish(lang, kind.info(), entry.finish)]
                .into_iter()
                .chain(
                    (entry.assisted && entry.finish != Finish::LOST)
                        .then(|| lang.text(challenge::text::HAD_HELP)),
                )
                .collect::<Vec<_>>(),
        )
    };
    let heading = match (own, opponent) {
        (Some(own), _) if challenge.entries.len() > 2 && challenge.place_of(own) > 1 => {
            challenge::text::place(lang, challenge.place_of(own), challenge.entries.len())
        }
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
            let is_top = best.finish.has_every_star(kind.info());
            lang.text(if is_top {
                text::TO_MATCH
            } else {
                text::TO_BEAT
            })
        } else {
            lang.fill(text::TO_BEAT_BY, &[&name(best)])
        }
    };
    let notes = [
        is_daily.then_some(text::IS_DAILY),
        may_have_app.then_some(text::IN_THE_APP),
        (own.is_none() && !history.records.has_played_game(kind)).then_some(kind.info().goal),
        (own.is_none() && page.damage.is_none() && best.is_some_and(|best| best.run.is_none()))
            .then_some(text::UNCHECKED),
        (own.is_none()
            && best.is_some()
            && page.under_way.is_none()
            && kind.info().is_easier_again)
            .then_some(text::FIRST_TRY),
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
            place: challenge.place_of(entry),
            result: result(entry),
            is_own,
        }
    };
    ChallengeView::Open(Box::new(OpenView {
        kind,
        heading,
        offers_copy: may_have_app,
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
            _ if page.under_way.is_some() => text::GO_ON,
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
