//! Headless Chromium, driven over the DevTools protocol on a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    /// What the page has reported since it was opened.
    events: Vec<Value>,
    _profile: TempDir,
}

impl Browser {
    /// Nothing if Chromium is not installed.
    pub fn start() -> Option<Self> {
        crate::common::has("chromium").then_some(())?;
        let profile = TempDir::new().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // Chromium reads commands from descriptor 3 and answers on 4.
        let mut process = Command::new("sh")
            .args([
                "-c",
                r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#,
                "sh",
            ])
            .args(["--headless", "--remote-debugging-pipe", "--disable-gpu"])
            .args([
                "--disable-background-networking",
                "--disable-component-update",
            ])
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .args(is_root.then_some("--no-sandbox"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut browser = Self {
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
            session: Value::Null,
            events: Vec::new(),
            _profile: profile,
        };
        let permissions = json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]});
        browser.call("Browser.grantPermissions", permissions);
        let mut target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        target["flatten"] = true.into();
        browser.session = browser.call("Target.attachToTarget", target)["sessionId"].take();
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.call(
            "Emulation.setFocusEmulationEnabled",
            json!({"enabled": true}),
        );
        Some(browser)
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        self.events.push(message.clone());
        message
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut command = json!({"id": 1, "method": method, "params": params});
        if !self.session.is_null() {
            command["sessionId"] = self.session.clone();
        }
        let commands = self.process.stdin.as_mut().unwrap();
        commands
            .write_all(format!("{command}\0").as_bytes())
            .unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    /// Opens a page on a screen of this width, and waits for its player.
    pub fn open(&mut self, page: &Path, width: u32) {
        self.resize(width, 800);
        self.load(page);
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        self.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
    }

    fn load(&mut self, page: &Path) {
        self.events.clear();
        let url = format!("file://{}", page.display());
        self.call("Page.navigate", json!({"url": url}));
        while self.reported("Page.loadEventFired").is_empty() {
            self.receive();
        }
        self.wait_until("!document.querySelector('[aria-busy]')");
    }

    fn reported(&self, method: &str) -> Vec<&Value> {
        let events = self.events.iter();
        events.filter(|event| event["method"] == method).collect()
    }

    /// The page has thrown nothing, broken no policy, and asked for nothing but itself.
    pub fn assert_clean(&self) {
        for complaint in ["Runtime.exceptionThrown", "Log.entryAdded"] {
            assert_eq!(self.reported(complaint), Vec::<&Value>::new());
        }
        assert_eq!(self.reported("Network.requestWillBeSent").len(), 1);
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "awaitPromise": true, "returnByValue": true});
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].take()
    }

    pub fn wait_until(&mut self, condition: &str) {
        self.evaluate(&format!(
            "new Promise((done, fail) => {{
                setInterval(() => ({condition}) && done(), 10);
                setTimeout(fail, 60000, 'it never came true');
            }})"
        ));
    }

    /// The text of each element that matches.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll('{selector}')].map(it => it.textContent)");
        serde_json::from_value(self.evaluate(&all)).unwrap()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).join("|")
    }

    /// With the mouse, in the middle, which moves the focus too.
    pub fn click(&mut self, selector: &str) {
        let mut event = self.evaluate(&format!(
            "{{ const target = document.querySelector('{selector}');
                target.scrollIntoView({{block: 'center'}});
                const box = target.getBoundingClientRect();
                ({{x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount: 1}}) }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            event["type"] = kind.into();
            self.call("Input.dispatchMouseEvent", event.clone());
        }
    }

    /// Sets a slider or a list as a user would.
    pub fn choose(&mut self, selector: &str, value: &str) {
        self.evaluate(&format!(
            "{{ const control = document.querySelector('{selector}');
                control.value = '{value}';
                for (const name of ['input', 'change']) control.dispatchEvent(new Event(name)); }}"
        ));
    }

    pub fn press(&mut self, key: &str, shift: bool) {
        let event = json!({"type": "keyDown", "key": key, "modifiers": 8 * u8::from(shift)});
        self.call("Input.dispatchKeyEvent", event);
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe closes, which `wait` sees to.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
