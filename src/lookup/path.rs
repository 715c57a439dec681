//! Which problem the names of a file and of its folders point to.

use std::ops::{Range, RangeInclusive};

use unicode_normalization::UnicodeNormalization;

const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 2010..=2039;

const THIS_JUDGE: &str = "boj bj baekjoon baekjun backjoon baek acmicpc 백준";
/// With the levels that only SW Expert Academy and Programmers give their problems.
const OTHER_JUDGES: &str = "programmers programers programmer pg pgs prg 프로그래머스 lv0 lv1 lv2 lv3 \
    lv4 lv5 swea sea swexpert swexpertacademy d1 d2 d3 d4 d5 d6 leetcode 리트코드 codeforces 코드포스 \
    atcoder jungol jo jol 정올 codeup 코드업 codetree 코드트리 softeer 소프티어 goorm algospot \
    hackerrank codility uva poj cses";
/// Korean words that stand beside a title without making it another one.
const LABELS: &str = "백준 삼성 기출 문제 풀이 브론즈 실버 골드 플래티넘";

/// A problem that is recognised without its number too.
#[derive(Clone, Copy)]
pub struct Titled<'a> {
    pub number: u32,
    pub title: &'a str,
    pub name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Number(u32),
    OtherJudge,
    Nothing,
}

/// `names` are the file's stem and then its folders, the nearest first. Any number beats any
/// title. `title_of` is asked about a number that may as well be a date.
pub fn read(names: &[String], titled: &[Titled], title_of: impl Fn(u32) -> Option<String>) -> Clue {
    let mut names = Vec::from_iter(names.iter().map(|name| Name::new(name)));
    let judge = |name: &Name| {
        let is_this = name.has_any(THIS_JUDGE);
        (is_this || name.has_any(OTHER_JUDGES)).then_some(is_this)
    };
    if names.iter().find_map(judge) == Some(false) {
        return Clue::OtherJudge;
    }
    // In `12100. 2048 (Easy)/2048 (Easy).py` the file repeats the title, whose number is none.
    let repeats = matches!(&names[..], [file, folder, ..]
        if folder.text.ends_with(&format!(". {}", file.text)));
    if repeats {
        names.remove(0);
    }
    let titles = Vec::from_iter(titled.iter().map(|it| (it, Name::new(it.title))));
    let is_in_title = |name: &Name, word| {
        let mut spans = titles
            .iter()
            .filter_map(|(_, title)| name.span_of(&title.bare()));
        spans.any(|span| span.contains(&word))
    };
    for (depth, name) in names.iter().enumerate() {
        let is_meant = |&(word, number): &(usize, u32)| {
            let has_title = || title_of(number).is_some_and(|it| name.has(&Name::new(&it).bare()));
            let holds_main = depth == 1 && names[0].bare() == "main" && !YEARS.contains(&number);
            let is_sure = depth == 0 || holds_main || name.has_any(THIS_JUDGE);
            !is_in_title(name, word) && (is_sure || !may_be_date(number) || has_title())
        };
        let numbers = name.numbers().filter(is_meant);
        if let Some((_, number)) = numbers.min_by_key(|&(_, number)| may_be_date(number)) {
            return Clue::Number(number);
        }
    }
    for name in &names {
        let is_named = |(problem, title): &&(&Titled, Name)| {
            name.is_titled(title) || name.bare() == Name::new(problem.name).bare()
        };
        if let Some((problem, _)) = titles.iter().find(is_named) {
            return Clue::Number(problem.number);
        }
        // `연구소/연구소 2.py` is not for its folder's problem.
        if titles.iter().any(|it| name.bare().contains(&it.1.bare())) {
            break;
        }
    }
    Clue::Nothing
}

/// A year, or a day from October on, as in `Task_1002`. Earlier days are below any problem.
fn may_be_date(number: u32) -> bool {
    YEARS.contains(&number) || matches!((number / 100, number % 100), (10..=12, 1..=31))
}

/// A name in lower case, cut into runs of digits, of Latin letters and of other characters.
struct Name {
    text: String,
    words: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digit,
    Latin,
    Other,
}

fn script(character: char) -> Option<Script> {
    match character {
        '0'..='9' => Some(Script::Digit),
        'a'..='z' => Some(Script::Latin),
        // The selector that some keyboards add to an emoji.
        '\u{fe0f}' => None,
        _ => (!character.is_ascii()).then_some(Script::Other),
    }
}

impl Name {
    fn new(name: &str) -> Self {
        let text = name.nfkc().collect::<String>().to_lowercase();
        let (mut words, mut before) = (Vec::<Range<usize>>::new(), None);
        for (start, character) in text.char_indices() {
            let (now, end) = (script(character), start + character.len_utf8());
            match words.last_mut() {
                _ if now.is_none() => {}
                Some(word) if now == before => word.end = end,
                _ => words.push(start..end),
            }
            before = now;
        }
        Self { text, words }
    }

    /// Empty past either end.
    fn word(&self, index: usize) -> &str {
        self.words
            .get(index)
            .map_or("", |it| &self.text[it.clone()])
    }

    fn bare(&self) -> String {
        (0..self.words.len()).map(|it| self.word(it)).collect()
    }

    /// The whole words that spell `bare`.
    fn span_of(&self, bare: &str) -> Option<Range<usize>> {
        (0..self.words.len()).find_map(|start| {
            let mut rest = bare;
            for index in start..self.words.len() {
                rest = rest.strip_prefix(self.word(index))?;
                if rest.is_empty() {
                    return Some(start..index + 1);
                }
            }
            None
        })
    }

    fn has(&self, bare: &str) -> bool {
        self.span_of(bare).is_some()
    }

    fn has_any(&self, list: &str) -> bool {
        list.split(' ').any(|it| self.has(it))
    }

    /// Whether `title` is here, and not as a part of a longer one such as `감시 피하기`.
    fn is_titled(&self, title: &Self) -> bool {
        let Some(span) = self.span_of(&title.bare()) else {
            return false;
        };
        let (before, after) = (self.word(span.start.wrapping_sub(1)), self.word(span.end));
        // Whoever writes `아기상어_홍길동` leaves no gap within a title.
        let is_closed_up = span.len() < title.words.len();
        let lengthens = |word: &str| {
            !(word.is_ascii() || is_closed_up || LABELS.split(' ').any(|it| it == word))
        };
        let is_sequel = after.len() <= 2 && after.parse::<u8>().is_ok();
        !(is_sequel || lengthens(before) || lengthens(after))
    }

    /// Each number that stands alone, after the index of its word.
    fn numbers(&self) -> impl Iterator<Item = (usize, u32)> {
        let number = |index| {
            self.word(index)
                .parse()
                .ok()
                .filter(|it| NUMBERS.contains(it))
        };
        let gap_after = |index: usize| match self.words.get(index..index.saturating_add(2)) {
            Some([word, next]) => self.text[word.end..next.start].trim(),
            _ => "",
        };
        let starts_range = move |index: usize| {
            matches!(gap_after(index), "-" | "~")
                && number(index).is_some_and(|first| Some(first) < number(index + 1))
        };
        let is_month_or_day = |word: &str| word.len() == 2 && word.parse::<u8>().is_ok();
        (0..self.words.len()).filter_map(move |index| {
            let (value, previous) = (number(index)?, index.wrapping_sub(1));
            let (before, after) = (self.word(previous), self.word(index + 1));
            let ends_date =
                is_month_or_day(before) && is_month_or_day(self.word(index.wrapping_sub(2)));
            let is_date = YEARS.contains(&value)
                && (ends_date || is_month_or_day(after) || after.starts_with('년'));
            (!is_date && !starts_range(index) && !starts_range(previous)).then_some((index, value))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clue(path: &str) -> Clue {
        let titled = [
            (3190, "뱀", "snake"),
            (2933, "미네랄", "mineral"),
            (18500, "미네랄 2", "mineral-2"),
            (16236, "아기 상어", "baby-shark"),
            (13460, "구슬 탈출 2", "marble-escape"),
            (14502, "연구소", "virus-lab"),
            (17142, "연구소 3", "virus-activation"),
            (15683, "감시", "cctv"),
            (14503, "로봇 청소기", "robot-vacuum"),
            (12100, "2048 (Easy)", "merge-tiles"),
            (17281, "⚾", "baseball-lineup"),
        ];
        let titled = titled.map(|(number, title, name)| Titled {
            number,
            title,
            name,
        });
        let names = Vec::from_iter(path.rsplit('/').map(String::from));
        read(&names, &titled, |it| {
            (it == 1012).then(|| "유기농 배추".into())
        })
    }

    #[test]
    fn a_number_or_a_title_gives_the_problem() {
        let decomposed: String = "아기 상어".nfd().collect();
        for (path, number) in [
            ("백준/Gold/3190.\u{2005}뱀/뱀", 3190),
            ("Main_G3_17135_캐슬디펜스", 17135),
            ("p2933/main", 2933),
            ("2023.03.17/017135_캐슬_디펜스", 17135),
            ("17000-17999/17999", 17999),
            ("swea/BOJ_16236", 16236),
            ("2022/Task_1002/아기상어_홍길동", 16236),
            (&decomposed, 16236),
            ("baby_shark/Main", 16236),
            ("미네랄 2", 18500),
            ("백준 연구소3", 17142),
            ("2048 (Easy)", 12100),
            ("12094. 2048 (Hard)/2048 (Hard)", 12094),
            ("⚾\u{fe0f}", 17281),
            ("17141_연구소", 17141),
            ("13459/구슬 탈출 2", 13459),
            ("9047. 6174/6174", 9047),
            ("2026. 소풍/소풍", 2026),
            ("14500/14581", 14581),
            ("1012", 1012),
            ("p1012/main", 1012),
            ("1012_유기농배추/철수/solve", 1012),
        ] {
            assert_eq!(clue(path), Clue::Number(number), "{path}");
        }
    }

    #[test]
    fn siblings_dates_and_other_judges_do_not() {
        for path in [
            "구슬 탈출",
            "구슬 탈출 4",
            "연구소/연구소 2",
            "아기상어2",
            "뱀 (2)",
            "뱀과 사다리 게임",
            "감시_피하기",
            "현이의 로봇 청소기",
            "snake_and_ladder",
            "2023/main",
            "2023-03-10",
            "10.03.2023",
            "20231903",
            "131900",
            "3190-3199/a",
            "Task_1012/a",
            "",
        ] {
            assert_eq!(clue(path), Clue::Nothing, "{path}");
        }
        for path in [
            "프로그래머스/2/17135. 뱀/뱀",
            "SWEA/3190",
            "boj/swea2933",
            "Solution_D3_3190",
        ] {
            assert_eq!(clue(path), Clue::OtherJudge, "{path}");
        }
    }
}
