//! Renders a lesson's README.md, or a page of docs/, with links that work between the pages.

use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use serde::Serialize;

use crate::{catalog, read_text};

#[derive(Serialize)]
pub struct Text {
    /// The first heading, as plain text.
    pub title: String,
    /// The rest, as HTML.
    body: String,
}

/// What the links of a text can lead to. Any other file is not among the pages, so a link to it
/// becomes plain text.
pub struct Reach<'a> {
    /// The page has the others beside it.
    pub has_neighbours: bool,
    /// The source files that the page shows.
    pub files: &'a [&'a str],
}

impl Reach<'_> {
    fn destination(&self, link: &str) -> Option<String> {
        if link.starts_with("https://") || link.starts_with("http://") {
            return Some(link.into());
        }
        let path = link.split('#').next()?.trim_end_matches("README.md").trim_end_matches('/');
        let name = path.rsplit('/').next()?;
        let is_own = !path.starts_with("..") || path.contains("/board/");
        match name {
            _ if is_own && self.files.contains(&name) => Some(format!("#view=code&file={name}")),
            _ if !self.has_neighbours => None,
            "overview.md" => Some("index.html#overview".into()),
            "errata.md" => Some("errata.html".into()),
            _ => catalog::find(name).map(|_| format!("{name}.html#view=text")),
        }
    }
}

pub fn read(path: &Path, reach: &Reach) -> Result<Text> {
    render(&read_text(path)?, reach).with_context(|| format!("{} has no title", path.display()))
}

fn render(markdown: &str, reach: &Reach) -> Option<Text> {
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    events
        .next()
        .filter(|e| matches!(e, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })))?;
    let heading = events.by_ref().take_while(|e| !matches!(e, Event::End(TagEnd::Heading(_))));
    let words = heading.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.to_string()),
        _ => None,
    });
    let title = words.collect();
    let mut is_linked = false;
    let events = events.filter_map(|event| match event {
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let destination = reach.destination(&dest_url);
            is_linked = destination.is_some();
            Some(Event::Start(Tag::Link { link_type, dest_url: destination?.into(), title, id }))
        }
        Event::End(TagEnd::Link) => is_linked.then_some(event),
        // A page fetches nothing, so an image leaves only its description.
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        event => Some(event),
    });
    let mut body = String::new();
    html::push_html(&mut body, events);
    Some(Text { title, body })
}

#[cfg(test)]
mod tests {
    use super::*;

    const REACH: Reach = Reach { has_neighbours: true, files: &["main.rs"] };

    #[test]
    fn links_lead_to_pages() {
        for (link, page) in [
            ("../ex4_5/README.md#errata", Some("ex4_5.html#view=text")),
            ("../crates/ex4_10/", Some("ex4_10.html#view=text")),
            ("../../docs/overview.md", Some("index.html#overview")),
            ("src/main.rs", Some("#view=code&file=main.rs")),
            ("../ex4_5/src/main.rs", None),
            ("../../docs/judge.md", None),
        ] {
            assert_eq!(REACH.destination(link).as_deref(), page, "{link}");
        }
        assert_eq!(Reach { has_neighbours: false, ..REACH }.destination("../ex4_5"), None);
    }

    #[test]
    fn the_title_is_apart_and_a_link_to_nowhere_is_text() {
        let text = render("# The `n` queens\n\n[a](x.md) ![b](x.png)", &REACH).unwrap();
        assert_eq!((&*text.title, &*text.body), ("The n queens", "<p>a b</p>\n"));
        assert!(render("No title", &REACH).is_none());
    }
}
