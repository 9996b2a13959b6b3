//! Runs the program on small sites. The digests come from `openssl dgst -sha256 -binary | base64`.

use std::fs;
use std::process::{Command, Output};

use fluent_syntax::parser::parse_runtime;
use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

const ABC: &str = "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
const TWO_LINES: &str = "sha256-fhj3NzEbLcOy8mndeDlrA1HxT7Zu+oefdoyyMYGIPHg=";
const EMPTY_PROGRAM: &str = "\0asm\x01\0\0\0";
const HEAD: &str = "<!doctype html><meta charset=utf-8>";

struct Site(TempDir);

impl Site {
    fn with_page(body: &str) -> Self {
        let site = Self(tempfile::Builder::new().prefix("サイト one ").tempdir().unwrap());
        site.write("index.html", &format!("{HEAD}{body}"));
        site.write("locales/ja.ftl", "boot-reload = 再読み込み\r\nsettings = 設定\r\n");
        site.write("art/deep/card.svg", "abc");
        site.write("404.html", "");
        site.write("worker_bg.wasm", EMPTY_PROGRAM);
        site.write("worker.js", "");
        site
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self) -> Output {
        let mut program = Command::new(env!("CARGO_BIN_EXE_finish-build"));
        program.env("TRUNK_STAGING_DIR", self.0.path()).output().unwrap()
    }

    fn finished(self) -> Self {
        let output = self.run();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        self
    }

    fn fails_with(&self, cause: &str) {
        let output = self.run();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{cause}");
    }

    fn between(&self, name: &str, before: &str, after: &str) -> String {
        self.read(name).split_once(before).unwrap().1.split_once(after).unwrap().0.to_owned()
    }

    fn release(&self) -> String {
        self.between("index.html", r#"<meta name="release" content=""#, "\"")
    }

    fn splash_texts(&self) -> Value {
        serde_json::from_str(&self.between("index.html", r#"id="splash-texts">"#, "</script>"))
            .unwrap()
    }
}

#[test]
fn the_policy_comes_first_and_allows_just_the_pages_own_scripts() {
    let site = Site::with_page(
        "<script>abc</script><!-- <script>c</script> --><p><script type=module>a\nb</script>",
    );
    let site = site.finished();
    let opening = format!(r#"{HEAD}<meta http-equiv="Content-Security-Policy" content=""#);
    assert!(site.read("index.html").starts_with(&opening));
    assert_eq!(
        site.between("index.html", "script-src ", ";"),
        format!("'self' 'wasm-unsafe-eval' '{ABC}' '{TWO_LINES}'")
    );
}

#[test]
fn a_script_with_windows_line_ends_is_digested_as_a_browser_reads_it() {
    let site = Site::with_page("<script>a\r\nb</script>").finished();
    assert!(site.between("index.html", "script-src ", ";").contains(TWO_LINES));
}

#[test]
fn the_service_worker_lists_every_file_but_itself() {
    let site = Site::with_page("");
    site.write("service-worker.js", "from an earlier build");
    let site = site.finished();

    let files: Value =
        serde_json::from_str(&site.between("service-worker.js", "const FILES = ", ";")).unwrap();
    let names: Vec<_> = files.as_object().unwrap().keys().collect();
    let others = ["404.html", "art/deep/card.svg", "index.html", "locales/ja.ftl", "release.txt"];
    assert_eq!(names, [&others[..], &["worker.js", "worker_bg.wasm"]].concat());
    assert_eq!(files["art/deep/card.svg"], ABC);
    let worker = site.between("index.html", r#"<meta name="worker" content=""#, "\"");
    assert_eq!(files["worker_bg.wasm"], worker);
    assert_eq!(site.between("service-worker.js", "const RELEASE = \"", "\""), site.release());
    assert!(site.read("service-worker.js").contains("addEventListener(\"install\""));
}

#[test]
fn the_release_id_changes_exactly_when_the_site_does() {
    let with = |name: &str, text: &str| {
        let site = Site::with_page("");
        site.write(name, text);
        site.finished().release()
    };
    assert_eq!(with("a.js", "1"), with("a.js", "1"));
    assert_ne!(with("a.js", "1"), with("a.js", "2"));
    assert_ne!(with("a.js", "1"), with("b.js", "1"));
}

#[test]
fn a_served_build_is_translated_but_caches_nothing() {
    let site = Site::with_page("<script>__TRUNK_ADDRESS__</script>").finished();
    assert_eq!(site.splash_texts(), json!({ "ja": { "boot-reload": "再読み込み" } }));
    assert!(!site.read("index.html").contains("Content-Security-Policy"));
    assert!(!site.0.path().join("service-worker.js").exists());
}

#[test]
fn a_translation_cannot_end_its_script() {
    let site = Site::with_page("");
    site.write("locales/ja.ftl", "boot-slow = </script>\n");
    assert_eq!(site.finished().splash_texts()["ja"]["boot-slow"], "</script>");
}

#[test]
fn a_build_that_cannot_be_finished_fails_with_the_cause() {
    for (name, text, cause) in [
        ("index.html", "<title>Baize</title>", "no <meta charset>"),
        ("locales/ja.ftl", "boot-slow = { $seconds }\n", "boot-slow must be one line"),
        ("locales/ja.ftl", "boot-slow\n", "ja.ftl"),
        ("locales/dobon/ru.ftl", "call = {\n", "ru.ftl"),
        ("index.html", "<meta charset=utf-8><template data-program=snap></template>", "snap.js"),
    ] {
        let site = Site::with_page("");
        site.write(name, text);
        site.fails_with(cause);
    }
}

#[test]
fn each_areas_styles_become_one_sheet_in_their_order() {
    let link = |name| format!("<link href=./styles/{name}.css rel=stylesheet>");
    let (a, b, c) =
        (link("one/a"), r#"<link rel="stylesheet" href="/site/styles/one/b.css">"#, link("two/c"));
    let site = Site::with_page(&format!("<template>{a}{b}</template><template>{c}</template>"));
    for name in ["one/a", "one/b", "two/c"] {
        site.write(&format!("styles/{name}.css"), &format!("[{name}]"));
    }
    let site = site.finished();
    assert_eq!(site.read("styles/one/a.css"), "[one/a][one/b]");
    assert_eq!(site.read("styles/two/c.css"), "[two/c]");
    assert!(site.read("index.html").ends_with(&format!("{a}</template><template>{c}</template>")));
    assert!(!site.read("service-worker.js").contains("b.css"));
}

const HASHED: &str = "__wbg_focus_0123456789abcdef";

/// One type, and two functions of it imported from `m`, as the binary format lays them out.
fn importing(name: &str) -> String {
    let imports = format!("\x02\x01m\x05plain\0\0\x01m{}{name}\0\0", char::from(name.len() as u8));
    format!("{EMPTY_PROGRAM}\x01\x04\x01\x60\0\0\x02{}{imports}", char::from(imports.len() as u8))
}

#[test]
fn a_hashed_import_gets_the_same_short_name_in_the_program_and_its_script() {
    let site = Site::with_page("");
    site.write("game_bg.wasm", &importing(HASHED));
    site.write("game.js", &format!("m = {{ plain: `é {HASHED}:`, {HASHED}: b }}"));
    let site = site.finished();
    assert_eq!(site.read("game_bg.wasm"), importing("_1"));
    assert_eq!(site.read("game.js"), format!("m = {{ plain: `é {HASHED}:`, _1: b }}"));
}

#[test]
fn a_script_that_names_an_import_in_another_way_fails_the_build() {
    for (script, cause) in [
        (format!("m = {{ '{HASHED}': b }}"), "the script lacks"),
        (format!("m = {{ {HASHED}: b }}; m.{HASHED}()"), "not only a key"),
    ] {
        let site = Site::with_page("");
        site.write("game_bg.wasm", &importing(HASHED));
        site.write("game.js", &script);
        site.fails_with(cause);
    }
}

#[test]
fn texts_lose_their_comments_and_nothing_else() {
    let site = Site::with_page("");
    site.write("locales/dobon/en.ftl", "## Rules\nset =\n    One\n    #7\n# Why\na = b");
    assert_eq!(site.finished().read("locales/dobon/en.ftl"), "set =\n    One\n    #7\na = b\n");
}

#[test]
fn the_real_texts_come_through_whole() {
    let site = Site::with_page("");
    let files = WalkDir::new("../static").into_iter().map(|entry| entry.unwrap().into_path());
    let sources: Vec<String> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "ftl"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(!sources.is_empty());
    let all = sources.join("\n");
    site.write("locales/all/en.ftl", &all);
    let finished = site.finished().read("locales/all/en.ftl");
    assert!(parse_runtime(finished).unwrap() == parse_runtime(all).unwrap());
}

#[test]
fn a_page_holds_its_scripts_with_every_token_as_it_was_written() {
    let line = r#"a ??= b?.join("\n // c", /[/*]/, `  ${d}  `)"#;
    let site = Site::with_page(r#"<script src="./boot.js"></script>"#);
    site.write("boot.js", "abc");
    site.write("404.html", "<p><script src=404.js></script><p>");
    site.write("404.js", &format!("// Why\n  {line} /* Why */ + e // Why\r\n  f()\n"));
    let site = site.finished();
    assert_eq!(site.read("404.html"), format!("<p><script>\n{line} + e\nf()</script><p>"));
    assert!(site.read("index.html").ends_with("<script>abc</script>"));
    assert!(site.between("index.html", "script-src ", ";").contains(ABC));
    assert!(!site.read("service-worker.js").contains("boot.js"));
}

#[test]
fn a_programs_script_is_enclosed_once_and_a_second_run_changes_nothing() {
    let area = "<template data-program=game></template>";
    let site = Site::with_page(&format!("{area}{area}<script>abc</script>"));
    site.write("game_bg.wasm", EMPTY_PROGRAM);
    site.write("game.js", "let wasm_bindgen=a");
    let site = site.finished();
    let enclosed = "{\nlet wasm_bindgen=a\ndocument.currentScript.init = wasm_bindgen;\n}\n";
    assert_eq!(site.read("game.js"), enclosed);
    let digests = site.read("service-worker.js");
    assert_eq!(site.finished().read("service-worker.js"), digests);
}

#[test]
fn functions_that_are_alike_come_together_and_every_call_follows_them() {
    // Four functions of one type. Each has its filling of constants, and then calls another.
    let module = |functions: [(u8, u8); 4], exported: u8| {
        let body = |(filling, callee): (u8, u8)| {
            let filling = [0x41, filling, 0x1a].repeat(3);
            [&[13, 0][..], &filling, &[0x10, callee, 0x0b]].concat()
        };
        let head = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x05\x04\0\0\0\0\x07\x05\x01\x01f\0";
        let module = [&head[..], &[exported, 0x0a, 57, 4], &functions.map(body).concat()].concat();
        String::from_utf8(module).unwrap()
    };
    let site = Site::with_page("");
    site.write("game_bg.wasm", &module([(1, 1), (2, 2), (1, 3), (2, 0)], 2));
    site.write("game.js", "");
    let site = site.finished();
    // The old functions 3, 1, 2 and 0, in that order.
    assert_eq!(site.read("game_bg.wasm"), module([(2, 3), (2, 2), (1, 0), (1, 1)], 2));
}

#[test]
fn locals_start_at_one_number_and_parameters_keep_theirs() {
    // One function of one parameter, which loads an i64 from that address into its first local.
    let module = |count: u8, local: u8, alignment: u8| {
        let head = b"\0asm\x01\0\0\0\x01\x05\x01\x60\x01\x7f\0\x03\x02\x01\0\x0a\x12\x01\x10";
        let code = [0x20, 0, 0x29, alignment, 8, 0x22, local, 0x21, local, 0x20, local, 0x1a, 0x0b];
        String::from_utf8([&head[..], &[1, count, 0x7e], &code].concat()).unwrap()
    };
    let site = Site::with_page("");
    site.write("game_bg.wasm", &module(1, 1, 3));
    site.write("game.js", "");
    assert_eq!(site.finished().read("game_bg.wasm"), module(26, 26, 2));
}
