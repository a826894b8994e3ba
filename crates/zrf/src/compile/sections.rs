//! The sections of a variant, with those that it inherits.

use motley_lang::Report;
use rustc_hash::FxHashSet;

use super::options::OLD_SPELLINGS;
use crate::{
    show::one_line,
    source::{Document, Entry, Expander, Fallible, Form, Item},
};

const KEYWORDS: [&str; 19] = [
    "board",
    "board-setup",
    "count-condition",
    "default",
    "description",
    "draw-condition",
    "engine",
    "history",
    "loss-condition",
    "move-priorities",
    "music",
    "option",
    "piece",
    "players",
    "solution",
    "strategy",
    "title",
    "turn-order",
    "win-condition",
];

pub struct Sections<'a> {
    /// The word `game` or `variant`.
    pub head: Item<'a>,
    /// What is inherited comes first, so a later section overrides an earlier.
    forms: Vec<Form<'a>>,
}

impl<'a> Sections<'a> {
    pub fn of(entry: &Entry<'a>, expander: &Expander<'a>) -> Fallible<Self> {
        let own = expander.forms(&entry.own.arguments)?;
        let mut forms = entry.base.as_ref().map_or(Ok(Vec::new()), |base| expander.forms(&base.arguments))?;
        let restated: FxHashSet<&str> = own.iter().map(Form::keyword).collect();
        let has_conditions = restated.iter().any(|keyword| is_condition(keyword));
        let is_replaced = |keyword: &str| match keyword {
            "default" => true,
            "piece" | "option" => false,
            _ if is_condition(keyword) => has_conditions,
            _ => restated.contains(keyword),
        };
        forms.retain(|form| !is_replaced(form.keyword()));
        forms.extend(own);
        Ok(Self { head: entry.own.head.clone(), forms })
    }

    pub fn warn_of_unknown(&self, expander: &Expander<'a>, warnings: &mut Report) {
        for form in &self.forms {
            let keyword = form.keyword();
            if !(KEYWORDS.contains(&keyword) || OLD_SPELLINGS.contains(&keyword) || keyword.ends_with("-sound")) {
                let warning = form.head.warning(format!("`{keyword}` is no section of a game, and is ignored"));
                expander.warn(warnings, warning, keyword, KEYWORDS.into_iter().chain(expander.macro_names()));
            }
        }
    }

    pub fn all(&self) -> &[Form<'a>] {
        &self.forms
    }

    pub fn each(&self, keyword: &str) -> impl DoubleEndedIterator<Item = &Form<'a>> {
        self.forms.iter().filter(move |form| form.keyword() == keyword)
    }

    pub fn last(&self, keyword: &str) -> Option<&Form<'a>> {
        self.forms.iter().rfind(|form| form.keyword() == keyword)
    }

    pub fn required(&self, keyword: &str) -> Fallible<&Form<'a>> {
        self.last(keyword).ok_or_else(|| self.head.error(format!("this game has no `{keyword}`")))
    }

    pub fn text(&self, keyword: &str) -> Option<String> {
        self.last(keyword).map(Form::text)
    }
}

fn is_condition(keyword: &str) -> bool {
    keyword.ends_with("-condition") && KEYWORDS.contains(&keyword)
}

/// What a list of variants says of one.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub untranslated: String,
    pub is_default: bool,
    pub is_menu: bool,
}

/// One for each entry. A fault within an entry is left until that is compiled. Adds its work to `spent`.
pub fn headings(document: &Document, spent: &mut usize) -> Result<Vec<Heading>, Report> {
    let (expander, mut report) = (document.expander(), document.report.clone());
    let Ok(contents) = document.contents(&expander, &mut report).map_err(|fault| report.push(*fault)) else {
        *spent += expander.spent();
        return Err(report);
    };
    let heading = |entry| {
        let Ok(sections) = Sections::of(entry, &expander) else { return Heading::default() };
        let parts = sections.each("piece").filter_map(|piece| expander.forms(&piece.arguments).ok());
        let title = sections.text("title").unwrap_or_default();
        Heading {
            title: one_line(contents.translations.get(&title).unwrap_or(&title)),
            untranslated: one_line(&title),
            is_default: sections.last("default").is_some(),
            is_menu: parts.flatten().any(|part| opens_a_game(&part)),
        }
    };
    let headings = contents.entries.iter().map(heading).collect();
    *spent += expander.spent();
    Ok(headings)
}

/// Whether this part of a piece makes it a button for another rules file, rather than for a web page.
pub fn opens_a_game(part: &Form) -> bool {
    part.keyword() == "open" && part.text().to_lowercase().contains(".zrf")
}
