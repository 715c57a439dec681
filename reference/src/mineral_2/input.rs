//! Mineral's input, without the guarantee about how a cluster lands.

use gridfuzz_messages::Message;

use crate::Reader;
use crate::mineral::guarantees::Hooks;
pub use crate::mineral::input::Input;
use crate::mineral::input::read_with;

pub fn read(reader: &mut Reader) -> Result<Input, Message> {
    read_with(reader, Hooks::Allowed)
}
