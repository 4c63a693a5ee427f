//! Layout by cutting pieces off a rectangle, so that two pieces can never overlap.

use macroquad::math::Rect;

pub trait Layout: Sized {
    /// Takes a strip off this rectangle and returns it.
    fn cut_top(&mut self, height: f32) -> Self;
    fn cut_bottom(&mut self, height: f32) -> Self;
    fn cut_left(&mut self, width: f32) -> Self;
    fn cut_right(&mut self, width: f32) -> Self;
    fn inset(self, sideways: f32, vertically: f32) -> Self;
    fn centred(self, width: f32, height: f32) -> Self;
    /// One of `count` equal columns, `gap` apart.
    fn column(self, index: usize, count: usize, gap: f32) -> Self;

    fn columns<const N: usize>(self, gap: f32) -> [Self; N]
    where
        Self: Copy,
    {
        std::array::from_fn(|index| self.column(index, N, gap))
    }
}

impl Layout for Rect {
    fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.min(self.h), ..*self };
        self.y = strip.bottom();
        self.h -= strip.h;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.h);
        self.h -= height;
        Self { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.min(self.w), ..*self };
        self.x = strip.right();
        self.w -= strip.w;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.w);
        self.w -= width;
        Self { x: self.right(), w: width, ..*self }
    }

    fn inset(self, sideways: f32, vertically: f32) -> Self {
        self.centred((self.w - 2.0 * sideways).max(0.0), (self.h - 2.0 * vertically).max(0.0))
    }

    fn centred(self, width: f32, height: f32) -> Self {
        Self::new(self.x + (self.w - width) / 2.0, self.y + (self.h - height) / 2.0, width, height)
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.w + gap) / count as f32;
        Self { x: self.x + pitch * index as f32, w: pitch - gap, ..self }
    }
}
