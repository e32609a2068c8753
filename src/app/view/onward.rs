//! Where a result leads: its one main button, and the lesser ones in order of use.

use super::dailies;
use super::game::Onward;
use crate::app::tool::Offered;
use crate::app::{Action, App, Dialog, Offer, PageAction, text};
use crate::engine::Date;
use crate::engine::session::{Phase, Session};
use crate::store::campaign::Campaign;
use crate::store::{challenge, link};
use crate::text::Phrase;

/// A harder board is offered after every so many wins in a row.
const WINS_BEFORE_HARDER: u32 = 3;
/// The card has room for this many beside its main button. The rest are in the menu.
const LESSER: usize = 2;

/// The buttons of a result.
#[derive(Debug, PartialEq)]
pub struct Ways {
    pub main: Offer,
    others: Vec<Offer>,
}

/// What the choice of buttons depends on, besides the game itself.
pub(super) struct Outlook {
    /// The address of the challenge that the game answers.
    pub standings: Option<String>,
    pub can_challenge: bool,
    pub wins_in_a_row: u32,
    /// It is the first win on its board.
    pub is_first_win: bool,
}

fn offer(label: Phrase, action: Action) -> Offer {
    Offer { label, action }
}

impl Ways {
    pub(super) fn of(app: &App, session: &Session, outlook: Outlook) -> Ways {
        let helpers = session.play().helpers(session.state());
        if let Some(next) = helpers.next_round {
            return Ways {
                main: offer(next.label, Action::Play(next.input)),
                others: helpers
                    .result
                    .iter()
                    .map(|helper| offer(helper.label, Action::Play(helper.input)))
                    .collect(),
            };
        }
        let is_won = session.phase() == Phase::Won;
        let stars = session.board().score().zip(session.info().score.stars);
        let has_result = is_won || session.board().score().is_some();
        let retry = offer(text::RETRY, Action::Restart);
        let send_back = outlook.standings.is_some().then(|| {
            offer(
                challenge::text::SEND_BACK,
                Action::Page(PageAction::Challenge),
            )
        });
        let again = match Onward::of(session) {
            Onward::Same => offer(text::PLAY_AGAIN, Action::Restart),
            Onward::Another | Onward::NextStage => offer(text::PLAY_AGAIN, Action::NewGame),
        };
        let harder = harder(session, outlook.wins_in_a_row);
        let main = match session.attempt().daily_date() {
            _ if outlook.standings.is_some() && !has_result => Some(retry.clone()),
            _ if outlook.standings.is_some() => send_back.clone(),
            Some(date) if has_result => Some(after_daily(app, session, date)),
            Some(_) => Some(retry.clone()),
            None => after_stage(app, session, outlook.is_first_win).or(harder.clone()),
        };
        let main = main.unwrap_or(again.clone());

        let mut others = Vec::new();
        others.extend((Some(&main) == harder.as_ref()).then_some(again));
        others.extend(send_back);
        let own = helpers
            .result
            .map(|helper| offer(helper.label, Action::Play(helper.input)));
        // A score is for showing to friends, which comes before anything of the game's own.
        let (own_first, own_last) = if session.board().score().is_some() {
            (None, own)
        } else {
            (own, None)
        };
        others.extend(own_first);
        others.extend(
            stars
                .is_some_and(|(won, most)| won < most)
                .then(|| retry.clone()),
        );
        others.extend(match outlook.standings {
            Some(address) => has_result.then(|| offer(text::COMPARE, Action::Visit(address))),
            None => outlook
                .can_challenge
                .then(|| offer(text::CHALLENGE, Action::Page(PageAction::Challenge))),
        });
        others.extend(own_last);
        others.retain(|other| other.action != main.action);
        // Review always has a place on the card.
        if session.log().is_kept() {
            let review = offer(
                text::REVIEW,
                Action::Visit(link::review_of(session.attempt().id)),
            );
            others.insert(others.len().min(LESSER - 1), review);
        }
        if main.action != retry.action && !others.contains(&retry) {
            others.push(retry);
        }
        Ways { main, others }
    }

    pub fn lesser(&self) -> &[Offer] {
        &self.others[..self.others.len().min(LESSER)]
    }

    pub fn in_menu(&self) -> &[Offer] {
        &self.others[self.lesser().len()..]
    }
}

fn harder(session: &Session, wins_in_a_row: u32) -> Option<Offer> {
    let category = session.attempt().recipe.as_ref()?.setup().harder()?;
    let is_due = wins_in_a_row > 0 && wins_in_a_row.is_multiple_of(WINS_BEFORE_HARDER);
    is_due.then(|| offer(text::TRY_HARDER, Action::SetUp(category)))
}

fn after_daily(app: &App, session: &Session, date: Date) -> Offer {
    let day = dailies::day_card(app, date);
    let open = day
        .links
        .into_iter()
        .find(|link| link.kind != session.kind() && !link.result.is_done());
    match open {
        Some(link) => offer(text::NEXT_DAILY, Action::Visit(link.address)),
        None => offer(text::SEE_DAY, Action::Open(Dialog::Day(date))),
    }
}

/// `None` unless the game is a stage.
fn after_stage(app: &App, session: &Session, is_first_win: bool) -> Option<Offer> {
    let recipe = session.attempt().recipe.as_ref()?;
    if Onward::of(session) != Onward::NextStage {
        return None;
    }
    let campaign = Campaign::of(&app.library.history().records, session.kind())?;
    let lobby = app
        .tools
        .of_game(session.kind())
        .find(|page| page.offered.contains(&Offered::AsLobby))?;
    let to_map = |label| offer(label, Action::Visit(lobby.route.address()));
    let next = campaign.after(recipe);
    Some(match next {
        // It is an extra stage.
        _ if campaign.stage(recipe).is_none() => offer(campaign.next_label, Action::NewGame),
        _ if campaign.is_won() && (is_first_win || next.is_none()) => to_map(text::SEE_ENDING),
        Some(_) => offer(campaign.next_label, Action::NewGame),
        None => to_map(text::TO_MAP),
    })
}
