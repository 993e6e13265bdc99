//! Renders a lesson's README, or a page of docs/, in both languages.

use std::path::Path;

use anyhow::Result;
use minijinja::HtmlEscape;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use searchbook_language::Both;
use serde::Serialize;

use crate::lesson::read_if_there;
use crate::links::Links;

#[derive(Clone, Serialize)]
pub struct Text {
    /// The opening heading, as plain text.
    title: String,
    /// The rest, as HTML.
    body: String,
}

impl Text {
    /// Takes the end of the body away, from the `##` heading with this anchor, and gives it.
    pub fn split_off(&mut self, anchor: &str) -> String {
        let heading = self.body.find(&format!(r#"<h2 id="{anchor}">"#));
        self.body.split_off(heading.unwrap_or(self.body.len()))
    }
}

/// Renders Markdown that has no title. Its links become text, and its anchors begin with `prefix`.
pub fn without_links(markdown: &str, prefix: &str) -> Result<String> {
    Ok(render(markdown, "", prefix, |_| Ok(None))?.body)
}

/// Reads `STEM.md` and `STEM.zh.md`. The English stands in for missing Chinese, and `title` for a
/// missing heading.
pub fn read(root: &Path, stem: &str, title: &str, links: &mut Links) -> Result<Both<Text>> {
    let mut read = |language, file: String| -> Result<Option<Text>> {
        let Some(markdown) = read_if_there(&root.join(&file))? else { return Ok(None) };
        render(&markdown, title, language, |link| links.follow(&file, link)).map(Some)
    };
    let en = read("en", format!("{stem}.md"))?;
    let en = en.unwrap_or(Text { title: title.into(), body: String::new() });
    let zh = read("zh", format!("{stem}.zh.md"))?.unwrap_or_else(|| en.clone());
    Ok(Both { en, zh })
}

fn render(
    markdown: &str,
    title: &str,
    language: &str,
    follow: impl FnMut(&str) -> Result<Option<String>>,
) -> Result<Text> {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let mut title = title.to_string();
    if let Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })) = events.first() {
        title = words_inside(&events);
        let end = events.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))));
        events.drain(..=end.expect("a heading ends"));
    }
    name_headings_and_cells(&mut events, language);
    let mut body = String::new();
    html::push_html(&mut body, redirect(events, follow)?.into_iter());
    Ok(Text { title, body })
}

/// The plain text of the heading or cell that the events start with.
fn words_inside(events: &[Event]) -> String {
    let is_end =
        |event: &&Event| matches!(event, Event::End(TagEnd::Heading(_) | TagEnd::TableCell));
    let words = events.iter().take_while(|event| !is_end(event)).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(&**text),
        _ => None,
    });
    words.collect()
}

/// A heading gets the anchor that GitHub gives it, after the language. A cell gets the heading of
/// its column, for a phone to show beside it.
fn name_headings_and_cells(events: &mut [Event], language: &str) {
    let (mut columns, mut column, mut is_in_body) = (Vec::new(), 0, false);
    for at in 0..events.len() {
        match events[at].clone() {
            Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                let mut anchor = words_inside(&events[at..]).to_lowercase().replace(' ', "-");
                anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                let id = Some(format!("{language}-{anchor}").into());
                events[at] = Event::Start(Tag::Heading { level, id, classes, attrs });
            }
            Event::Start(Tag::TableHead) => (columns, is_in_body) = (Vec::new(), false),
            Event::Start(Tag::TableRow) => (column, is_in_body) = (0, true),
            Event::Start(Tag::TableCell) if is_in_body => {
                let heading: &String = &columns[column];
                let cell = format!(r#"<td data-column="{}">"#, HtmlEscape(heading));
                (events[at], column) = (Event::Html(cell.into()), column + 1);
            }
            Event::Start(Tag::TableCell) => columns.push(words_inside(&events[at..])),
            _ => {}
        }
    }
}

fn redirect(
    events: Vec<Event>,
    mut follow: impl FnMut(&str) -> Result<Option<String>>,
) -> Result<Vec<Event>> {
    let (mut kept, mut is_linked) = (Vec::new(), false);
    for event in events {
        kept.extend(match event {
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                let destination = follow(&dest_url)?.map(Into::into);
                is_linked = destination.is_some();
                destination
                    .map(|dest_url| Event::Start(Tag::Link { link_type, dest_url, title, id }))
            }
            Event::End(TagEnd::Link) => is_linked.then_some(event),
            // A page fetches nothing, so an image leaves only its description.
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
            event => Some(event),
        });
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(markdown: &str) -> Text {
        render(markdown, "untitled", "zh", |_| Ok(None)).unwrap()
    }

    #[test]
    fn the_title_is_apart_and_a_link_to_nowhere_is_text() {
        let Text { title, body } = text("# The `n` queens\n\n[a](x.md) ![b](x.png)");
        assert_eq!((&*title, &*body), ("The n queens", "<p>a b</p>\n"));
        assert_eq!(text("No title").title, "untitled");
    }

    #[test]
    fn headings_have_anchors_and_cells_know_their_columns() {
        let body = text("## 例 4-1：`Ex4_1`\n\n| a | \"b\" |\n|---|---|\n| 1 | 2 |").body;
        assert!(body.contains(r#"<h2 id="zh-例-4-1ex4_1">"#), "{body}");
        assert!(body.contains(r#"<td data-column="&quot;b&quot;">2</td>"#), "{body}");
    }
}
