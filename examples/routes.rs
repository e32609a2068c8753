//! Prints which part of the download each kind of link needs. `scripts/build-page` puts that in the page.

fn main() {
    print!("{}", mines_and_mazes::routes());
}
