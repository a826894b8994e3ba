//! Finds the definitions in a web page, or in text copied from one.

/// One setting or one piece.
#[derive(Clone, Debug)]
pub struct Item {
    pub text: String,
    pub line: usize,
}

impl Item {
    pub fn setting(&self) -> Option<(&str, &str)> {
        let (key, value) = self.text.split_once('=')?;
        let is_name = key.starts_with(|c: char| c.is_ascii_alphabetic())
            && key.trim_end().chars().all(|c| c.is_ascii_alphanumeric());
        is_name.then(|| (key.trim_end(), value.trim()))
    }

    /// Its name, id, moves, image and cells, and perhaps how many are in hand.
    pub fn piece(&self) -> Option<Vec<&str>> {
        let fields: Vec<&str> = self.text.split(':').map(str::trim).collect();
        (self.setting().is_none() && fields.len() >= 5).then_some(fields)
    }
}

pub fn definitions(page: &str) -> Vec<Vec<Item>> {
    // A page's source may be shown in a page.
    let page = if page.contains("&lt;div") && !page.contains("<div") {
        page.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"")
    } else {
        page.to_owned()
    };
    let mut regions = marked(&page.to_ascii_lowercase());
    if regions.is_empty() {
        regions.push((0, page.len()));
    }
    let mut definitions: Vec<Vec<Item>> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    for (start, end) in regions {
        line += page[counted..start].matches('\n').count();
        counted = start;
        definitions.push(Vec::new());
        let mut has_pieces = false;
        for item in items(&page[start..end], line) {
            if has_pieces && item.setting().is_some_and(|(key, _)| key == "files") {
                definitions.push(Vec::new());
                has_pieces = false;
            }
            has_pieces |= item.piece().is_some();
            definitions.last_mut().expect("one was just begun").push(item);
        }
    }
    definitions.retain(|items| items.iter().any(|item| item.piece().is_some()));
    definitions
}

/// The contents of the elements that the diagram's script looks for, in a page of small letters.
fn marked(page: &str) -> Vec<(usize, usize)> {
    let (mut regions, mut place) = (Vec::new(), 0);
    while let Some((open, close)) = next_tag(page, place) {
        place = close;
        let tag = page[open..close].replace(['"', '\''], "").replace(char::is_whitespace, " ");
        if tag.split([' ', '=', '>']).any(|word| word == "idiagram")
            || tag.split([' ', '>']).any(|word| word == "id=diagram")
        {
            place += page[close..].find("</div").unwrap_or(page.len() - close);
            regions.push((close, place));
        }
    }
    regions
}

fn next_tag(page: &str, from: usize) -> Option<(usize, usize)> {
    let opens = page[from..].match_indices('<').map(|(index, _)| from + index);
    let open = opens
        .into_iter()
        .find(|&open| page[open + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)))?;
    Some((open, open + page[open..].find('>')? + 1))
}

/// The text between the tags. A break becomes a carriage return, so that lines keep their numbers.
fn without_markup(html: &str) -> String {
    let (mut text, mut place) = (String::new(), 0);
    while let Some((open, close)) = next_tag(html, place) {
        text += &html[place..open];
        text += &format!("\r{}", "\n".repeat(html[open..close].matches('\n').count()));
        place = close;
    }
    let entities = [
        ("&nbsp;", " "),
        ("\u{a0}", " "),
        ("&#42;", "*"),
        ("&#43;", "+"),
        ("&#39;", "'"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    entities.iter().fold(text + &html[place..], |text, (entity, plain)| text.replace(entity, plain))
}

fn items(html: &str, first_line: usize) -> Vec<Item> {
    let mut items = Vec::new();
    for (index, text) in without_markup(html).split('\n').enumerate() {
        let item = |text: &str| Item { text: text.trim().to_owned(), line: first_line + index };
        let is_item =
            |text: &str| Some(item(text)).is_some_and(|item| item.setting().is_some() || item.piece().is_some());
        for text in text.split('\r') {
            // Copied from a page as it is shown, a whole definition may stand on one line.
            if text.split_whitespace().filter(|word| is_item(word)).count() < 2 {
                items.extend(is_item(text).then(|| item(text)));
                continue;
            }
            let mut pending: Vec<&str> = Vec::new();
            for word in text.split_whitespace() {
                pending.push(word);
                if is_item(word) {
                    let is_piece = item(word).piece().is_some() && !items.is_empty();
                    items.push(item(&if is_piece { pending.join(" ") } else { word.to_owned() }));
                    pending.clear();
                }
            }
        }
    }
    items
}

/// The page's own title, if it has one.
pub fn title(page: &str) -> Option<String> {
    ["h1", "title"].into_iter().find_map(|tag| {
        let (_, rest) = page.split_once(&format!("<{tag}"))?;
        let text = without_markup(rest.split_once('>')?.1.split_once(&format!("</{tag}"))?.0);
        Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|title| (1..=80).contains(&title.len()))
    })
}
