//! The models that are scattered over the terrain, each drawn many times with its own tint.

pub mod buildings;
mod nature;

use super::detail::Detail;
use super::dice::Dice;
use super::gpu::{MeshId, MeshStore};
use super::mesh::Mesh;
use super::palette::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Oak,
    Poplar,
    Pine,
    Palm,
    Cactus,
    Bush,
    Tuft,
    Flowers,
    Rock,
    Bale,
    Boat,
    House,
    Adobe,
    Block,
    Tower,
    Skyscraper,
}

impl Prop {
    /// In the order of the variants.
    const ALL: [Self; 16] = [
        Self::Oak,
        Self::Poplar,
        Self::Pine,
        Self::Palm,
        Self::Cactus,
        Self::Bush,
        Self::Tuft,
        Self::Flowers,
        Self::Rock,
        Self::Bale,
        Self::Boat,
        Self::House,
        Self::Adobe,
        Self::Block,
        Self::Tower,
        Self::Skyscraper,
    ];

    /// How far it spreads from its foot, and how tall it is, at its usual size.
    pub fn size_m(self) -> [f32; 2] {
        match self {
            Self::Oak => [3.6, 9.0],
            Self::Poplar => [1.8, 12.0],
            Self::Pine => [2.8, 12.0],
            Self::Palm => [3.4, 9.0],
            Self::Cactus => [1.3, 5.0],
            Self::Bush | Self::Bale => [1.5, 1.6],
            Self::Tuft | Self::Flowers => [1.0, 0.7],
            Self::Rock => [2.4, 2.0],
            Self::Boat => [4.0, 10.0],
            Self::House | Self::Adobe => [8.0, 8.0],
            Self::Block => [15.0, 17.0],
            Self::Tower => [15.0, 40.0],
            Self::Skyscraper => [15.0, 95.0],
        }
    }

    pub fn is_tree(self) -> bool {
        matches!(self, Self::Oak | Self::Poplar | Self::Pine | Self::Palm)
    }

    pub fn mesh(self, palette: &Palette, detail: Detail) -> Mesh {
        let mut built = Mesh::default();
        let dice = &mut Dice::new(&[self as i64]);
        let mesh = &mut built;
        match self {
            Self::Oak => nature::oak(mesh, detail, dice),
            Self::Poplar => nature::poplar(mesh, detail),
            Self::Pine => nature::pine(mesh, detail, palette),
            Self::Palm => nature::palm(mesh, detail, dice),
            Self::Cactus => nature::cactus(mesh, detail),
            Self::Bush => nature::heap(mesh, detail, 1.2, dice),
            Self::Rock => nature::heap(mesh, detail, 1.9, dice),
            Self::Tuft => nature::tuft(mesh, dice),
            Self::Flowers => nature::flowers(mesh, dice),
            Self::Bale => nature::bale(mesh),
            Self::Boat => buildings::boat(mesh),
            Self::House => buildings::house(mesh, palette, detail, dice),
            Self::Adobe => buildings::adobe(mesh, detail, dice),
            Self::Block => buildings::high_rise(mesh, &[(21.0, 5)], detail, dice),
            Self::Tower => buildings::high_rise(mesh, &[(21.0, 3), (16.0, 9)], detail, dice),
            Self::Skyscraper => buildings::high_rise(mesh, &[(21.0, 16), (16.0, 8), (9.0, 4)], detail, dice),
        }
        built
    }
}

/// The near and the far mesh of each prop.
#[derive(Clone, Debug)]
pub struct PropMeshes([[MeshId; 2]; Prop::ALL.len()]);

impl PropMeshes {
    pub fn new(palette: &Palette, store: &mut impl MeshStore) -> Self {
        Self(Prop::ALL.map(|prop| [Detail::Near, Detail::Far].map(|detail| store.add(&prop.mesh(palette, detail)))))
    }

    pub fn of(&self, prop: Prop, detail: Detail) -> MeshId {
        self.0[prop as usize][usize::from(detail == Detail::Far)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_props_are_listed_in_the_order_of_their_variants() {
        assert!(Prop::ALL.into_iter().enumerate().all(|(index, prop)| prop as usize == index));
    }
}
