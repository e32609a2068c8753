//! The tool on the screen, its address, and how it is kept for next time.

use super::{Context, Keeps, Tool, ToolEvent, ToolPage, Work};
use crate::app::library::Library;
use crate::engine::Ms;
use crate::engine::link::Query;
use crate::engine::parts::Table;
use crate::store::{Item, Key};

type Opener = dyn Fn(&Query, &mut Context) -> Result<Box<dyn Tool>, String> + Sync;

/// By each tool's route, the function that opens it or says what is wrong with its address.
pub static OPENERS: Table<Opener> = Table::new();

/// Safari allows a hundred changes of the address in half a minute. After a burst, these come this far apart.
const ADDRESS_INTERVAL: Ms = 500;
const ADDRESS_BURST: Ms = 20 * ADDRESS_INTERVAL;

/// What was only looked at is remembered up to this length, so that it never crowds out a save.
const LONGEST_LAST_VALUES: usize = 20_000;

/// A tool's place on the screen.
pub struct ToolScreen {
    page: &'static ToolPage,
    /// The values that the address shows.
    values: Query,
    /// `None` if the address was refused.
    tool: Option<Box<dyn Tool>>,
    /// Each change of the address moves this time on. A change waits while it is more than a burst ahead of the clock.
    allowance_used: Ms,
    is_address_stale: bool,
    /// The draft that the tool shows, as this tab last read or wrote it.
    draft: Option<Item>,
}

impl ToolScreen {
    /// A screen whose tool is opened by its first event.
    pub fn new(page: &'static ToolPage, values: Query) -> ToolScreen {
        ToolScreen {
            page,
            values,
            tool: None,
            allowance_used: 0,
            is_address_stale: false,
            draft: None,
        }
    }

    pub fn page(&self) -> &'static ToolPage {
        self.page
    }

    pub fn tool(&self) -> Option<&dyn Tool> {
        self.tool.as_deref()
    }

    pub fn address(&self) -> String {
        self.page.route.with(&self.values)
    }

    /// Returns whether the address has changed. The error says why an address is refused.
    pub fn handle(&mut self, event: ToolEvent, context: &mut Context) -> Result<bool, String> {
        match (&mut self.tool, event) {
            (Some(tool), ToolEvent::Own(action)) => (action.0)(&mut **tool, context),
            (Some(tool), event) => tool.handle(event, context),
            (None, ToolEvent::Open(values)) => self.tool = Some(self.open(&values, context)?),
            (None, _) => {}
        }
        if let Some(tool) = &mut self.tool {
            tool.update(context);
        }
        Ok(self.update_address(context.now))
    }

    /// An address with no values opens the tool as it was left.
    fn open(&mut self, values: &Query, context: &mut Context) -> Result<Box<dyn Tool>, String> {
        let (route, keeps) = (self.page.route, self.page.keeps);
        let open = OPENERS.get(route.0);
        for item in Item::all(context.store) {
            let Some(draft) = item.draft_for(route.0).map(Query::parse) else {
                continue;
            };
            // After a reload the address holds the draft.
            if (values.is_empty() || *values == draft)
                && let Ok(tool) = open(&draft, context)
            {
                self.draft = Some(item);
                return Ok(tool);
            }
        }
        if values.is_empty()
            && keeps == Keeps::Values
            && let Ok(tool) = open(&context.last_values(route), context)
        {
            return Ok(tool);
        }
        open(values, context)
    }

    pub(in crate::app) fn keep(&mut self, library: &mut Library) {
        let (Some(tool), Keeps::Draft | Keeps::Values) = (self.tool.as_deref(), self.page.keeps)
        else {
            return;
        };
        let Some(values) = tool.values().map(|values| values.to_string()) else {
            return;
        };
        let route = self.page.route.0;
        match (tool.work(), self.draft.take()) {
            (Work::Edited, known) | (Work::AsOpened, known @ Some(_)) => {
                self.draft = Some(library.keep_draft(route, values, known.as_ref()));
            }
            (Work::Saved, Some(known)) => library.drop_draft(&known),
            _ if self.page.keeps == Keeps::Values && values.len() <= LONGEST_LAST_VALUES => {
                let (store, key) = (library.store(), Key::LastValues(route.to_owned()));
                if store.get(&key).as_ref() != Some(&values) {
                    store.keep(&key, &values);
                }
            }
            _ => {}
        }
    }

    pub fn next_due(&self) -> Option<Ms> {
        let address = self
            .is_address_stale
            .then(|| self.allowance_used.saturating_sub(ADDRESS_BURST));
        address
            .into_iter()
            .chain(self.tool.as_ref()?.next_due())
            .min()
    }

    /// Returns whether it has changed.
    fn update_address(&mut self, now: Ms) -> bool {
        let values = self
            .tool
            .as_ref()
            .and_then(|tool| tool.values())
            .filter(|values| *values != self.values);
        self.is_address_stale = values.is_some() && now + ADDRESS_BURST < self.allowance_used;
        match values {
            Some(values) if !self.is_address_stale => self.values = values,
            _ => return false,
        }
        self.allowance_used = self.allowance_used.max(now) + ADDRESS_INTERVAL;
        true
    }
}
