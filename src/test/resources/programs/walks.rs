// 사이클의 수
use std::io::Read;

fn visit(cell: usize, next: &[usize], state: &mut [u8]) -> u32 {
    if state[cell] != 0 {
        return (state[cell] == 1) as u32;
    }
    state[cell] = 1;
    let loops = visit(next[cell], next, state);
    state[cell] = 2;
    loops
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let m: usize = words[1].parse().unwrap();
    let step = |(cell, arrow): (usize, char)| match arrow {
        'U' => cell - m,
        'D' => cell + m,
        'L' => cell - 1,
        _ => cell + 1,
    };
    let next: Vec<usize> = words[2..].concat().chars().enumerate().map(step).collect();
    let mut state = vec![0; next.len()];
    let loops: u32 = (0..next.len()).map(|cell| visit(cell, &next, &mut state)).sum();
    println!("{}", loops);
}
