//! Most things have two meshes, and a picture takes the one that suits its distance.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Near,
    Far,
}
