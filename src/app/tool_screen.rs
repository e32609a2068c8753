//! The tool on the screen, its address, and how it is kept for next time.

use crate::engine::Ms;
use crate::engine::link::Query;
use crate::store::link::ToolPage;
use crate::store::{Key, Store};
use crate::tools;
use crate::tools::{Context, Tool, ToolEvent};

/// Safari allows a hundred changes of the address in half a minute. After a burst, these come this far apart.
const ADDRESS_INTERVAL: Ms = 500;
const ADDRESS_BURST: Ms = 20 * ADDRESS_INTERVAL;

/// A tool's place on the screen.
pub struct ToolScreen {
    page: ToolPage,
    /// The values that the address shows.
    values: Query,
    /// `None` if the address was refused.
    tool: Option<Box<dyn Tool>>,
    /// The time up to which changes of the address have used their allowance, and whether one waits for more.
    allowance_used: Ms,
    is_address_stale: bool,
}

impl ToolScreen {
    /// A screen whose tool is opened by its first event.
    pub fn new(page: ToolPage, values: Query) -> ToolScreen {
        ToolScreen {
            page,
            values,
            tool: None,
            allowance_used: 0,
            is_address_stale: false,
        }
    }

    pub fn page(&self) -> ToolPage {
        self.page
    }

    pub fn tool(&self) -> Option<&dyn Tool> {
        self.tool.as_deref()
    }

    pub fn address(&self) -> String {
        self.page.address(&self.values)
    }

    /// An address with no values opens the tool as it was left. The error says why an address is refused.
    pub fn handle(&mut self, event: ToolEvent, context: &mut Context) -> Result<(), String> {
        match (&mut self.tool, event) {
            (Some(tool), event) => tool.handle(event, context),
            (None, ToolEvent::Open(values)) => {
                let left = (values == Query::default()).then(|| context.left(self.page));
                let reopened = left.and_then(|left| tools::open(self.page, &left, context).ok());
                self.tool =
                    Some(reopened.map_or_else(|| tools::open(self.page, &values, context), Ok)?);
            }
            (None, _) => {}
        }
        if self.update_address(context.now) {
            self.keep(context.store);
        }
        Ok(())
    }

    pub fn keep(&self, store: &Store) {
        let Some(values) = self.tool().and_then(Tool::kept) else {
            return;
        };
        let (key, values) = (Key::Tool(self.page), values.to_string());
        if store.get(&key).as_ref() != Some(&values) {
            store.keep(&key, &values);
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
        let Some(values) = values.filter(|_| !self.is_address_stale) else {
            return false;
        };
        self.values = values;
        self.allowance_used = self.allowance_used.max(now) + ADDRESS_INTERVAL;
        true
    }
}
