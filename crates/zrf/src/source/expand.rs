//! Macros, expanded one list at a time, so that only the variant being opened is ever expanded whole.

use std::{cell::Cell, rc::Rc};

use motley_lang::{Diagnostic, Report};
use rustc_hash::FxHashMap;

use super::{
    Fallible, Form, Item,
    item::Call,
    syntax::{Body, Node},
};
use crate::limits::{EXPANDED_ITEMS, LIST_ITEMS, NAME_BYTES, NESTING};

/// Text counts as an item for each so many bytes, if it is long or arguments were put into it.
const BYTES_PER_ITEM: usize = 4;
const SHORT_TEXT: usize = 16;
/// What it costs, in items, to keep a form and to word a warning.
const FORM_COST: usize = 4;
const WARNING_COST: usize = 20;
/// Further macros are not offered for a misspelt name.
const MOST_SUGGESTED: usize = 2000;

/// The body of each macro.
pub type Macros = FxHashMap<Box<str>, Vec<Node>>;

/// Takes the definitions out of `nodes`, at any depth. Of two with one name, the later stands.
pub fn take_macros(nodes: &mut Vec<Node>, macros: &mut Macros) {
    nodes.retain_mut(|node| {
        let Body::List(list) = &mut node.body else { return true };
        let name = match &list[..] {
            [head, name, ..] if head.word() == Some("define") => name.word().map(Box::from),
            _ => None,
        };
        take_macros(list, macros);
        name.map(|name| macros.insert(name, list.split_off(2))).is_none()
    });
}

pub struct Expander<'a> {
    macros: &'a Macros,
    spent: Cell<usize>,
}

impl<'a> Expander<'a> {
    pub(super) fn new(macros: &'a Macros) -> Self {
        Self { macros, spent: Cell::new(0) }
    }

    pub(super) fn top_level(&self, nodes: &'a [Node]) -> Fallible<Vec<Item<'a>>> {
        let mut items = Vec::new();
        self.splice(nodes, None, 0, &mut items).map(|()| items)
    }

    /// What a list holds. Anything else stands for a list of itself.
    pub fn items(&self, list: &Item<'a>) -> Fallible<Vec<Item<'a>>> {
        let Body::List(nodes) = &list.node.body else { return Ok(vec![list.clone()]) };
        let mut items = Vec::with_capacity(nodes.len());
        self.splice(nodes, list.call.as_ref(), 0, &mut items).map(|()| items)
    }

    /// Sees through needless parentheses.
    pub fn form(&self, item: &Item<'a>) -> Fallible<Form<'a>> {
        let mut arguments = self.items(item)?;
        while matches!(&arguments[..], [only] if only.is_list()) {
            arguments = self.items(&arguments[0])?;
        }
        match arguments.first() {
            Some(first) if !first.is_list() => Ok(Form { head: arguments.remove(0), arguments }),
            _ => Err(item.error("expected a list that begins with a name")),
        }
    }

    /// Empty lists are left out.
    pub fn forms(&self, items: &[Item<'a>]) -> Fallible<Vec<Form<'a>>> {
        let is_empty = |item: &Item| matches!(&item.node.body, Body::List(list) if list.is_empty());
        let form = |item| self.spend(FORM_COST, item).and_then(|()| self.form(item));
        items.iter().filter(|item| !is_empty(item)).map(form).collect()
    }

    /// For suggestions.
    pub fn macro_names(&self) -> impl Iterator<Item = &'a str> {
        self.macros.keys().take(MOST_SUGGESTED).map(|name| &**name).filter(|name| name.len() <= NAME_BYTES)
    }

    /// Reports a `warning` about `word`, which may be a slip for one of `known`. A report keeps only a few, and only for
    /// those is that worth finding out.
    pub fn warn<'k>(&self, to: &mut Report, warning: Diagnostic, word: &str, known: impl IntoIterator<Item = &'k str>) {
        self.spent.set(self.spent.get() + WARNING_COST);
        let count = to.diagnostics.len();
        to.push(warning);
        if let Some(kept) = to.diagnostics.get_mut(count) {
            *kept = kept.clone().suggest(word, known);
        }
    }

    fn splice(&self, nodes: &'a [Node], call: Option<&Rc<Call<'a>>>, depth: usize, to: &mut Vec<Item<'a>>) -> Fallible {
        for node in nodes {
            let Some(item) = self.substitute(node, call)? else { continue };
            if to.len() == LIST_ITEMS {
                return Err(item.error(format!("a list may have {LIST_ITEMS} items, with its macros expanded")));
            }
            let Body::List(list) = &item.node.body else {
                to.push(item);
                continue;
            };
            let head = list.first().map(|head| self.substitute(head, item.call.as_ref())).transpose()?.flatten();
            let Some((name, body)) = head.and_then(|head| self.macros.get_key_value(head.word()?)) else {
                to.push(item);
                continue;
            };
            let calls = item.call.as_ref().map_or(0, |call| call.depth) + 1;
            if calls.max(depth) > NESTING {
                let is_circular = item.call.iter().flat_map(|call| call.outwards()).any(|call| call.name == &**name);
                return Err(item.error(match is_circular {
                    true => format!("the macro `{name}` calls itself, and so never ends"),
                    false => format!("macro calls lie more than {NESTING} deep here"),
                }));
            }
            let arguments = list[1..].iter().filter_map(|node| self.substitute(node, item.call.as_ref()).transpose());
            let arguments = arguments.collect::<Fallible<_>>()?;
            let inner = Call { name, span: item.node.span, arguments, outer: item.call, depth: calls };
            self.splice(body, Some(&Rc::new(inner)), depth + 1, to)?;
        }
        Ok(())
    }

    /// Puts arguments in the place of `$1`, `$2` and so on. One that stands alone, and that no call gives, is nothing.
    fn substitute(&self, node: &'a Node, call: Option<&Rc<Call<'a>>>) -> Fallible<Option<Item<'a>>> {
        let mut item = Item { node, call: call.cloned(), joined: None };
        self.spend(1 + cost_of_text(&item), &item)?;
        let (Some(call), Body::Word(written) | Body::Text(written)) = (call, &node.body) else { return Ok(Some(item)) };
        if !written.contains('$') {
            return Ok(Some(item));
        }
        let argument = |digits: &str| {
            let index = digits.parse::<usize>().ok()?.checked_sub(1)?;
            call.outwards().find_map(|call| call.arguments.get(index))
        };
        let mut parts = written.split('$');
        let mut joined = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (digits, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            if node.word().is_some() && !digits.is_empty() && digits.len() + 1 == written.len() {
                let given = argument(digits);
                self.spend(given.map_or(0, cost_of_text), &item)?;
                return Ok(given.cloned());
            }
            let pieces = argument(digits).and_then(Item::text).map_or(["$", part], |text| [text, rest]);
            self.spend((pieces[0].len() + pieces[1].len()) / BYTES_PER_ITEM, &item)?;
            joined.extend(pieces);
        }
        item.joined = Some(joined.into());
        Ok(Some(item))
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    /// Counts work that is worth so many items.
    pub fn spend(&self, items: usize, at: &Item<'a>) -> Fallible {
        self.spent.set(self.spent.get() + items);
        match self.spent.get() > EXPANDED_ITEMS {
            true => Err(at.error(format!("the macros expand to more than {EXPANDED_ITEMS} items"))),
            false => Ok(()),
        }
    }
}

fn cost_of_text(item: &Item) -> usize {
    item.text().map_or(0, |text| text.len().saturating_sub(SHORT_TEXT) / BYTES_PER_ITEM)
}
