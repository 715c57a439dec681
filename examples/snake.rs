//! A Snake solution that passes every sample and is wrong. Try
//! `gridfuzz hunt snake examples/snake.rs`.

use std::collections::{HashMap, HashSet, VecDeque};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    let number = |word: &str| word.parse::<i32>().unwrap();

    let side = number(word());
    let mut apples: HashSet<_> = (0..number(word()))
        .map(|_| (number(word()), number(word())))
        .collect();
    let turns: HashMap<_, _> = (0..number(word()))
        .map(|_| (number(word()), word()))
        .collect();

    let mut body = VecDeque::from([(1, 1)]);
    let mut occupied = HashSet::new();
    let (mut down, mut right) = (0, 1);
    for time in 1.. {
        let head = (body[0].0 + down, body[0].1 + right);
        if head.0.min(head.1) < 1 || head.0.max(head.1) > side || !occupied.insert(head) {
            println!("{time}");
            break;
        }
        body.push_front(head);
        if !apples.remove(&head) {
            occupied.remove(&body.pop_back().unwrap());
        }
        (down, right) = match turns.get(&time) {
            Some(&"L") => (-right, down),
            Some(_) => (right, -down),
            None => (down, right),
        };
    }
}
