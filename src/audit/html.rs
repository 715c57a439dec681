//! The index of an audit, and the pages that it leads to.

use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use gridfuzz_harness::Builtin;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::passes::digest;
use super::table::Table;
use crate::page::{self, Page};
use crate::problem::cannot_save;
use crate::report::Summary;
use crate::terminal::{self, say};

const STYLE: &str = include_str!("index.css");

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    listing: Listing<'a>,
}

/// It has no blank line, so Markdown takes it all as HTML, and nothing in it as markup.
#[derive(Template)]
#[template(path = "listing.html")]
struct Listing<'a> {
    table: &'a Table,
    has_links: bool,
}

pub fn listing(table: &Table) -> String {
    let has_links = false;
    Listing { table, has_links }.to_string()
}

pub fn save_index(path: &Path, table: &Table) -> Result<(), Message> {
    let has_links = true;
    let listing = Listing { table, has_links };
    page::file::save(path, &Index { listing }.to_string())?;
    terminal::note(&msg!("index-saved", path = path.display().to_string()));
    Ok(())
}

/// Gives the page's path from the index. A later audit writes the same file's page over it.
pub fn save_page(
    index: &Path,
    source: &Path,
    summary: &Summary,
    builtin: Option<Builtin>,
    multi: bool,
) -> Result<String, Message> {
    let stem = index.file_stem().unwrap_or_default().to_string_lossy();
    let link = format!("{stem}-pages/{}.html", digest(source));
    let path: PathBuf = index.with_file_name(&link);
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).map_err(|error| cannot_save(&folder, &error))?;
    page::file::save(&path, &Page::of_hunt(summary, builtin, multi).to_string())?;
    Ok(link)
}

fn word(id: &'static str) -> String {
    say(&msg!(id))
}
