//! Live tables: whole evenings over a simulated network, and the parts one by one.

mod device;
mod evenings;
mod fuzz;
mod invitations;
mod messages;
mod network;
mod people;
mod players;
mod table;
mod traffic;
