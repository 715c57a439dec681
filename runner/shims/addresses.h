/* Comes before a checked build's preprocessed source: see src/source/addresses.rs. Adding either
 * constant to an array gives a pointer, whose index nothing checks. */

enum gridfuzz_row_type { gridfuzz_row };
enum gridfuzz_element_type { gridfuzz_element };
