//! Reads a JVM class file, and adapts it to run many times in one JVM.
//!
//! The format is in chapter 4 of the Java Virtual Machine Specification.

const STATIC: u16 = 0x0008;
const FINAL: u16 = 0x0010;
const INTERFACE: u16 = 0x0200;

const UTF8: u8 = 1;
const CLASS: u8 = 7;

/// The class in `GridfuzzHost.java`, which has stand-ins for the members in [`REDIRECTED`].
pub const HOST: &str = "GridfuzzHost";

const REDIRECTED: [(&str, &str); 4] = [
    ("java/lang/System", "exit"),
    ("java/io/FileDescriptor", "in"),
    ("java/io/FileDescriptor", "out"),
    ("java/io/FileDescriptor", "err"),
];

/// Members that change the JVM for later runs, or that need it to end. An empty name is any.
const LASTING: [(&str, &str); 17] = [
    ("java/lang/Runtime", "addShutdownHook"),
    ("java/lang/Runtime", "exec"),
    ("java/lang/Runtime", "exit"),
    ("java/lang/Runtime", "halt"),
    ("java/lang/ProcessBuilder", ""),
    ("java/lang/System", "clearProperty"),
    ("java/lang/System", "getProperties"),
    ("java/lang/System", "setProperty"),
    ("java/lang/System", "setProperties"),
    ("java/lang/System", "setSecurityManager"),
    ("java/lang/Thread", "setDefaultUncaughtExceptionHandler"),
    ("java/lang/Thread", "setUncaughtExceptionHandler"),
    ("java/lang/reflect/Field", ""),
    ("java/lang/reflect/Method", ""),
    ("java/util/Locale", "setDefault"),
    ("java/util/TimeZone", "setDefault"),
    ("java/util/logging/Logger", ""),
];

struct Member {
    /// Where its access flags are in the file.
    offset: usize,
    name: u16,
    descriptor: u16,
    /// Whether it is a field that the JVM fills in from a `ConstantValue` attribute.
    constant: bool,
}

pub struct Class {
    bytes: Vec<u8>,
    /// Where each constant's tag is in the file, by its index.
    constants: Vec<Option<usize>>,
    /// Where the class's access flags are, just after the constants.
    body: usize,
    fields: Vec<Member>,
    methods: Vec<Member>,
}

impl Class {
    pub fn parse(bytes: Vec<u8>) -> Option<Self> {
        let mut class = Self {
            bytes,
            constants: vec![None],
            body: 0,
            fields: Vec::new(),
            methods: Vec::new(),
        };
        let mut at = 10;
        while class.constants.len() < class.number(8)?.into() {
            class.constants.push(Some(at));
            at += match *class.bytes.get(at)? {
                UTF8 => 3 + usize::from(class.number(at + 1)?),
                // A long or a double takes up two indices.
                5 | 6 => {
                    class.constants.push(None);
                    9
                }
                CLASS | 8 | 16 | 19 | 20 => 3,
                15 => 4,
                3 | 4 | 9..=12 | 17 | 18 => 5,
                _ => return None,
            };
        }
        class.body = at;
        at += 8 + 2 * usize::from(class.number(at + 6)?);
        class.fields = class.members(&mut at)?;
        class.methods = class.members(&mut at)?;
        Some(class)
    }

    fn members(&self, at: &mut usize) -> Option<Vec<Member>> {
        let count = self.number(*at)?;
        *at += 2;
        let member = |_| {
            let (offset, mut constant) = (*at, false);
            *at += 8;
            for _ in 0..self.number(offset + 6)? {
                constant |= self.text(self.number(*at)?)? == "ConstantValue";
                *at += 6 + u32::from_be_bytes(*self.bytes.get(*at + 2..)?.first_chunk()?) as usize;
            }
            Some(Member {
                offset,
                name: self.number(offset + 2)?,
                descriptor: self.number(offset + 4)?,
                constant,
            })
        };
        (0..count).map(member).collect()
    }

    fn number(&self, at: usize) -> Option<u16> {
        Some(u16::from_be_bytes(*self.bytes.get(at..)?.first_chunk()?))
    }

    fn has_flag(&self, at: usize, flag: u16) -> bool {
        self.number(at).is_some_and(|flags| flags & flag != 0)
    }

    /// Where the contents of the constant `index` begin.
    fn contents(&self, index: u16) -> Option<usize> {
        Some((*self.constants.get(usize::from(index))?)? + 1)
    }

    fn text(&self, index: u16) -> Option<&str> {
        let at = self.contents(index)?;
        let length = usize::from(self.number(at)?);
        str::from_utf8(self.bytes.get(at + 2..at + 2 + length)?).ok()
    }

    /// The name in the `Class` or `NameAndType` constant whose index is stored at `at`.
    fn name_behind(&self, at: usize) -> Option<&str> {
        self.text(self.number(self.contents(self.number(at)?)?)?)
    }

    /// Each field or method that the class uses: where its owner's index is, the owner, the name.
    fn references(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let tags = self.constants.iter().flatten();
        tags.filter(|&&at| matches!(self.bytes[at], 9..=11))
            .filter_map(|&at| Some((at + 1, self.name_behind(at + 1)?, self.name_behind(at + 3)?)))
    }

    fn method(&self, name: &str) -> impl Iterator<Item = &Member> {
        self.methods
            .iter()
            .filter(move |method| self.text(method.name) == Some(name))
    }

    /// The static fields that are not constants.
    fn variables(&self) -> impl Iterator<Item = &Member> {
        self.fields.iter().filter(|field| {
            let constant = field.constant && self.has_flag(field.offset, FINAL);
            self.has_flag(field.offset, STATIC) && !constant
        })
    }

    /// Its binary name, such as `day1.Main$Fish`.
    pub fn name(&self) -> String {
        self.name_behind(self.body + 2)
            .unwrap_or_default()
            .replace('/', ".")
    }

    /// Whether it has any `main` that Java 25 can start.
    pub fn has_main(&self) -> bool {
        let descriptors = [Some("()V"), Some("([Ljava/lang/String;)V")];
        self.method("main")
            .any(|main| descriptors.contains(&self.text(main.descriptor)))
    }

    /// Whether it has `public static void main(String[])`.
    pub fn has_classic_main(&self) -> bool {
        self.method("main").any(|main| {
            self.has_flag(main.offset, STATIC)
                && self.has_flag(main.offset, 1)
                && self.text(main.descriptor) == Some("([Ljava/lang/String;)V")
        })
    }

    /// Whether one run could leave something in this class for the next.
    pub fn has_state(&self) -> bool {
        self.variables().next().is_some() || self.method("<clinit>").next().is_some()
    }

    /// Whether zeroing its static fields and rerunning its initialiser makes it as good as new.
    pub fn can_reset(&self) -> bool {
        !self.has_flag(self.body, INTERFACE) && self.variables().all(|field| !field.constant)
    }

    /// The first member that it uses and that needs a JVM of its own, such as `Locale.setDefault`.
    pub fn lasting_member(&self) -> Option<String> {
        let (_, owner, name) = self.references().find(|&(_, owner, name)| {
            LASTING.contains(&(owner, name)) || LASTING.contains(&(owner, ""))
        })?;
        Some(format!("{}.{name}", owner.rsplit('/').next()?))
    }

    /// The class file for a warm JVM. If `resettable`, its static initialiser becomes a method,
    /// `$initial`, and the fields that this sets are no longer final.
    pub fn adapted(&self, resettable: bool) -> Option<Vec<u8>> {
        let mut bytes = self.bytes.clone();
        let mut put =
            |at: usize, value: u16| bytes[at..at + 2].copy_from_slice(&value.to_be_bytes());
        let count = self.number(8)?;
        put(8, count.checked_add(3)?);
        let (host_name, host, initial) = (count, count + 1, count + 2);
        for (at, owner, name) in self.references() {
            if REDIRECTED.contains(&(owner, name)) {
                put(at, host);
            }
        }
        if resettable {
            for field in self.variables() {
                put(field.offset, self.number(field.offset)? & !FINAL);
            }
            for initialiser in self.method("<clinit>") {
                put(initialiser.offset + 2, initial);
            }
        }
        let utf8 = |text: &str| [&[UTF8, 0, text.len() as u8], text.as_bytes()].concat();
        let class = [&[CLASS][..], &host_name.to_be_bytes()].concat();
        let added = [utf8(HOST), class, utf8("$initial")].concat();
        bytes.splice(self.body..self.body, added);
        Some(bytes)
    }
}
