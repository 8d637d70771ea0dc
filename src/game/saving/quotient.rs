//! A quotient as bytes, in the order of `docs/format.md`.

use crate::{
    error::Error,
    game::quotient::Quotient,
    limits::{MAX_ORDER, UNLIMITED},
    memory,
    misere::{Element, Elements},
    period::Period,
    save::{Format, Reader, Writer, require},
};

/// In a save, this stands in the place of the kind of game.
const KIND: u64 = 255;

impl Quotient<'_> {
    /// The quotient as bytes, for [`load`](Self::load). Its classes keep their numbers in every release.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let body = |writer: &mut Writer| {
            writer.number(KIND, 1);
            writer.number(self.order as u64, 2);
            writer.cells(&self.products, 2);
            (0..self.order).for_each(|class| writer.number(self.lost.has(class).into(), 1));
            writer.number(self.period.map_or(0, |found| found.period), 8);
            writer.number(self.classes.len() as u64, 8);
            writer.cells(&self.classes, 2);
        };
        let mut bytes = memory::zeroed(Writer::save(&mut [], Format::Plain, body))?;
        Writer::save(&mut bytes, Format::Plain, body);
        Ok(bytes)
    }

    /// The quotient that [`to_bytes`](Self::to_bytes) gave these for. Fails with [`Error::BadSave`].
    pub fn load(bytes: &[u8]) -> Result<Quotient<'static>, Error> {
        let (mut reader, format) = Reader::open(bytes)?;
        require(format == Format::Plain)?;
        require(reader.number(1)? == KIND)?;
        let order = reader.number(2)? as usize;
        require(order <= MAX_ORDER)?;
        let products: Vec<Element> = reader.cells((order * order) as u64)?;
        let mut lost = Elements::default();
        for class in 0..order {
            if reader.flag()? {
                lost.insert(class);
            }
        }
        let period = reader.number(8)?;
        let heaps = reader.number(8)?;
        let classes: Vec<Element> = reader.cells(heaps)?;
        let is_class = |&class: &Element| usize::from(class) < order;
        require(products.iter().chain(&classes).all(is_class))?;
        require(heaps >= period.max(1) && reader.is_empty())?;
        let preperiod = heaps - period;
        Ok(Quotient {
            order,
            products: products.into(),
            lost,
            classes: classes.into(),
            period: (period > 0).then_some(Period { preperiod, period }),
            reach: if period > 0 { UNLIMITED } else { heaps - 1 },
        })
    }
}
