//! Reads a crate's modules: what each defines, what it brings into scope, and every path that it mentions.

use std::collections::{BTreeMap, BTreeSet};

use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod, ItemUse, UseTree, Visibility};

/// The parts of a path such as `super::track::Side`.
pub type Segments = Vec<String>;
/// Gives the text of a file, by its path from `src`.
type ReadFile<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The keys of `#[serde(...)]` whose text is a path.
const SERDE_PATH_KEYS: [&str; 8] =
    ["default", "with", "serialize_with", "deserialize_with", "skip_serializing_if", "from", "try_from", "into"];

#[derive(Default)]
pub struct Crate {
    /// By their paths from the root, whose own is empty.
    pub modules: BTreeMap<Segments, Module>,
}

#[derive(Default)]
pub struct Module {
    /// From `src` down.
    pub file: String,
    pub defined: BTreeSet<String>,
    /// Each name that a `use` brings in, and the path that it stands for.
    pub used: BTreeMap<String, Segments>,
    /// The path of each `use path::*`.
    pub globs: Vec<Segments>,
    pub mentions: Vec<Mention>,
}

/// A path as it is written in a `use` or in code.
pub struct Mention {
    pub path: Segments,
    pub is_in_test: bool,
    pub is_reexport: bool,
}

impl Crate {
    pub fn parse(read: ReadFile) -> Self {
        let mut sources = Self::default();
        Reader { sources: &mut sources, read, path: Vec::new(), is_in_test: false }.read_file(&["lib.rs".into()]);
        sources
    }
}

struct Reader<'a> {
    sources: &'a mut Crate,
    read: ReadFile<'a>,
    /// The module being read.
    path: Segments,
    is_in_test: bool,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.sources.modules.entry(self.path.clone()).or_default()
    }

    /// Reads the first of these files that exists.
    fn read_file(&mut self, files: &[String]) {
        let found = files.iter().find_map(|file| Some((file, (self.read)(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {files:?} exists"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.module().file = file.clone();
        self.under(&syntax.attrs, |reader| reader.read_items(&syntax.items));
    }

    fn read_items(&mut self, items: &[Item]) {
        for item in items {
            self.module().defined.extend(outline(item).1.map(ToString::to_string));
            self.visit_item(item);
        }
    }

    /// Reads something that has these attributes, which may confine it to tests.
    fn under(&mut self, attributes: &[Attribute], read: impl FnOnce(&mut Self)) {
        let was_in_test = self.is_in_test;
        self.is_in_test |= attributes.iter().any(is_test_only);
        read(self);
        self.is_in_test = was_in_test;
    }

    fn mention(&mut self, path: Segments, is_reexport: bool) {
        let is_in_test = self.is_in_test;
        self.module().mentions.push(Mention { path, is_in_test, is_reexport });
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Segments, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.read_use(&inner.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, path.clone(), is_reexport));
            }
            UseTree::Glob(_) => {
                self.module().globs.push(path.clone());
                return self.mention(path, is_reexport);
            }
            UseTree::Name(plain) => (&plain.ident, None),
            UseTree::Rename(renamed) => (&renamed.ident, Some(renamed.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let known_as = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.module().used.insert(known_as, path.clone());
        self.mention(path, is_reexport);
    }

    /// Finds the paths among the tokens of a macro or an attribute, which syn leaves unparsed.
    fn read_tokens(&mut self, mut cursor: Cursor) {
        while let Some((_, next)) = cursor.token_tree() {
            if let Some((inside, ..)) = cursor.any_group() {
                self.read_tokens(inside);
                cursor = next;
            } else if let Some((path, rest)) = path_at(cursor) {
                self.mention(path, false);
                cursor = rest;
            } else if let Some(after_dot) = skip_punctuation(cursor, ".") {
                // A field or a method is no path, but the end of a range may be.
                cursor = skip_punctuation(after_dot, ".").or(after_dot.ident().map(|(_, rest)| rest)).unwrap_or(next);
            } else {
                cursor = next;
            }
        }
    }

    fn read_serde_paths(&mut self, attribute: &Attribute) {
        let keys = syn::punctuated::Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated;
        for key in attribute.parse_args_with(keys).unwrap() {
            if let syn::Meta::NameValue(key) = key
                && SERDE_PATH_KEYS.iter().any(|name| key.path.is_ident(name))
                && let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) = key.value
                && let Ok(mut path) = text.parse::<syn::Path>()
            {
                if key.path.is_ident("with") {
                    path.segments.push(syn::parse_quote!(serialize));
                }
                self.visit_path(&path);
            }
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        self.under(outline(item).0, |reader| visit::visit_item(reader, item));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let attributes = if let ImplItem::Fn(method) = item { &method.attrs[..] } else { &[] };
        self.under(attributes, |reader| visit::visit_impl_item(reader, item));
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let file = self.module().file.clone();
        self.path.push(module.ident.to_string());
        if let Some((_, items)) = &module.content {
            self.module().file = file;
            self.read_items(items);
        } else {
            let stem = self.path.join("/");
            self.read_file(&[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
        }
        self.path.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.read_use(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect(), false);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if attribute.path().is_ident("serde") {
            self.read_serde_paths(attribute);
        } else if let syn::Meta::List(list) = &attribute.meta {
            self.read_tokens(TokenBuffer::new2(list.tokens.clone()).begin());
        }
    }
}

/// An item's attributes, and the name that it defines. Modules are kept apart, as one may share a function's name.
fn outline(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Mod(item) => (&item.attrs, None),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// `#[cfg(test)]`, or `#[cfg(all(test, ...))]`.
fn is_test_only(attribute: &Attribute) -> bool {
    let syn::Meta::List(list) = &attribute.meta else { return false };
    let condition = list.tokens.to_string().replace(' ', "");
    list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
}

fn path_at(cursor: Cursor) -> Option<(Segments, Cursor)> {
    let (first, mut rest) = cursor.ident()?;
    let mut path = vec![first.to_string()];
    while let Some((name, after)) = skip_punctuation(rest, "::").and_then(Cursor::ident) {
        path.push(name.to_string());
        rest = after;
    }
    Some((path, rest))
}

fn skip_punctuation<'a>(cursor: Cursor<'a>, marks: &str) -> Option<Cursor<'a>> {
    marks.chars().try_fold(cursor, |cursor, mark| {
        cursor.punct().filter(|(found, _)| found.as_char() == mark).map(|(_, rest)| rest)
    })
}
