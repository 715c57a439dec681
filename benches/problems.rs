//! Every problem's solver, reference, generator, parser and shrinker, on small, maximum and the
//! slowest inputs. An element is one input.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridfuzz_engine::{Control, Pace, Shrinker, Task, as_text};
use gridfuzz_harness::{BUILTINS, Builtin, BuiltinTask, Size};

const INPUTS: u64 = 32;

fn problems(criterion: &mut Criterion) {
    for &builtin in BUILTINS {
        for size in [Size::Small, Size::Max] {
            let task = BuiltinTask::new(builtin, Some(size));
            let generate = || {
                (0..INPUTS)
                    .map(|index| task.generated(77, index))
                    .collect::<Vec<_>>()
            };
            let mut group =
                criterion.benchmark_group(format!("{}/{}", builtin.name(), size.name()));
            group.throughput(Throughput::Elements(INPUTS));
            group.bench_function("generator", |bencher| bencher.iter(generate));
            group.finish();
            on_inputs(criterion, builtin, size.name(), &generate());
            shrinking(criterion, builtin, size, &generate());
        }
        let extremes = builtin
            .problem
            .stored
            .entries()
            .filter(|it| it.is_extreme());
        let extremes = Vec::from_iter(extremes.map(|it| it.input(builtin.problem).into_text()));
        on_inputs(criterion, builtin, "slowest", &extremes);
    }
}

fn on_inputs(criterion: &mut Criterion, builtin: Builtin, kind: &str, inputs: &[String]) {
    let task = BuiltinTask::new(builtin, None);
    let mut group = criterion.benchmark_group(format!("{}/{kind}", builtin.name()));
    group.throughput(Throughput::Elements(inputs.len() as u64));
    let mut time = |name: &str, work: &dyn Fn(&str) -> String| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| inputs.iter().for_each(|input| drop(black_box(work(input)))));
        });
    };
    time("solver", &builtin.solve);
    time("reference", &|input| builtin.problem.recall(input).answer());
    time("validator", &|input| {
        task.canonical(input.as_bytes())
            .expect("a legal input")
            .to_string()
    });
}

/// Shrinks the first of `inputs` that exposes the first pitfall that any does, without shortcuts.
fn shrinking(criterion: &mut Criterion, builtin: Builtin, size: Size, inputs: &[String]) {
    let (task, control) = (BuiltinTask::new(builtin, None), Control::default());
    let exposed = builtin.problem.pitfalls().into_iter().find_map(|pitfall| {
        Some((
            inputs
                .iter()
                .find(|input| builtin.exposes(&builtin.problem.recall(input), pitfall.id))?,
            pitfall,
        ))
    });
    let (input, pitfall) = exposed.expect("an input that exposes some pitfall");
    let fails = |input: &[u8]| {
        Ok(builtin
            .exposes(&builtin.problem.recall(as_text(input)), pitfall.id)
            .then_some(()))
    };
    let name = format!("{}/{}/shrinker", builtin.name(), size.name());
    criterion.bench_function(&name, |bencher| {
        bencher.iter(|| {
            Shrinker::new(&task, input.as_bytes(), Pace::new(1, &control), fails).finish()
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600));
    targets = problems
}
criterion_main!(benches);
