//! The source encodings, under all the names that CPython has for them.

use encoding_rs as rs;

use crate::library::is_listed;

pub enum Encoding {
    Utf8,
    /// ASCII, and these characters for the bytes from 0x80 on.
    SingleByte(Vec<Option<char>>),
    /// Beyond ASCII, the web's tables for it differ from CPython's.
    MultiByte,
}

#[derive(Clone, Copy)]
enum Codec {
    Utf8,
    Ascii,
    Latin1,
    /// A part of ISO 8859: control characters up to 0x9f, and then those of this encoding.
    Iso(&'static rs::Encoding),
    /// The web's tables fill its holes with control characters, where CPython's have none.
    Other(&'static rs::Encoding),
    MultiByte,
}

/// Each with the name of CPython's module for it, and then the aliases.
static CODECS: &[(Codec, &str)] = &[
    (Codec::Utf8, "utf_8 u8 utf utf8 utf8_ucs2 utf8_ucs4 cp65001"),
    (
        Codec::Ascii,
        "ascii 646 ansi_x3.4_1968 ansi_x3_4_1968 ansi_x3.4_1986 cp367 csascii ibm367 iso646_us \
         iso_646.irv_1991 iso_ir_6 us us_ascii",
    ),
    (
        Codec::Latin1,
        "latin_1 8859 cp819 csisolatin1 ibm819 iso8859 iso8859_1 iso_8859_1 iso_8859_1_1987 iso_ir_100 l1 \
         latin latin1",
    ),
    (Codec::Iso(rs::ISO_8859_2), "iso8859_2 csisolatin2 iso_8859_2 iso_8859_2_1987 iso_ir_101 l2 latin2"),
    (Codec::Iso(rs::ISO_8859_3), "iso8859_3 csisolatin3 iso_8859_3 iso_8859_3_1988 iso_ir_109 l3 latin3"),
    (Codec::Iso(rs::ISO_8859_4), "iso8859_4 csisolatin4 iso_8859_4 iso_8859_4_1988 iso_ir_110 l4 latin4"),
    (
        Codec::Iso(rs::ISO_8859_5),
        "iso8859_5 csisolatincyrillic cyrillic iso_8859_5 iso_8859_5_1988 iso_ir_144",
    ),
    (
        Codec::Iso(rs::ISO_8859_6),
        "iso8859_6 arabic asmo_708 csisolatinarabic ecma_114 iso_8859_6 iso_8859_6_1987 iso_ir_127",
    ),
    (
        Codec::Iso(rs::ISO_8859_7),
        "iso8859_7 csisolatingreek ecma_118 elot_928 greek greek8 iso_8859_7 iso_8859_7_1987 iso_ir_126",
    ),
    (Codec::Iso(rs::ISO_8859_8), "iso8859_8 csisolatinhebrew hebrew iso_8859_8 iso_8859_8_1988 iso_ir_138"),
    (Codec::Iso(rs::WINDOWS_1254), "iso8859_9 csisolatin5 iso_8859_9 iso_8859_9_1989 iso_ir_148 l5 latin5"),
    (Codec::Iso(rs::ISO_8859_10), "iso8859_10 csisolatin6 iso_8859_10 iso_8859_10_1992 iso_ir_157 l6 latin6"),
    (Codec::Iso(rs::WINDOWS_874), "iso8859_11 thai iso_8859_11 iso_8859_11_2001"),
    (Codec::Iso(rs::ISO_8859_13), "iso8859_13 iso_8859_13 l7 latin7"),
    (Codec::Iso(rs::ISO_8859_14), "iso8859_14 iso_8859_14 iso_8859_14_1998 iso_celtic iso_ir_199 l8 latin8"),
    (Codec::Iso(rs::ISO_8859_15), "iso8859_15 iso_8859_15 l9 latin9"),
    (Codec::Iso(rs::ISO_8859_16), "iso8859_16 iso_8859_16 iso_8859_16_2001 iso_ir_226 l10 latin10"),
    (Codec::Other(rs::WINDOWS_874), "cp874"),
    (Codec::Other(rs::WINDOWS_1250), "cp1250 1250 windows_1250"),
    (Codec::Other(rs::WINDOWS_1251), "cp1251 1251 windows_1251"),
    (Codec::Other(rs::WINDOWS_1252), "cp1252 1252 windows_1252"),
    (Codec::Other(rs::WINDOWS_1253), "cp1253 1253 windows_1253"),
    (Codec::Other(rs::WINDOWS_1254), "cp1254 1254 windows_1254"),
    (Codec::Other(rs::WINDOWS_1256), "cp1256 1256 windows_1256"),
    (Codec::Other(rs::WINDOWS_1257), "cp1257 1257 windows_1257"),
    (Codec::Other(rs::WINDOWS_1258), "cp1258 1258 windows_1258"),
    (Codec::Other(rs::IBM866), "cp866 866 csibm866 ibm866"),
    (Codec::Other(rs::KOI8_R), "koi8_r cskoi8r"),
    (Codec::Other(rs::MACINTOSH), "mac_roman macintosh macroman"),
    (Codec::Other(rs::X_MAC_CYRILLIC), "mac_cyrillic maccyrillic"),
    (Codec::MultiByte, "big5 big5_tw csbig5 x_mac_trad_chinese"),
    (Codec::MultiByte, "cp932 932 ms932 mskanji ms_kanji windows_31j"),
    (Codec::MultiByte, "cp949 949 ms949 uhc"),
    (Codec::MultiByte, "cp950 950 ms950"),
    (Codec::MultiByte, "euc_jp eucjp ujis u_jis"),
    (Codec::MultiByte, "euc_kr euckr korean ksc5601 ks_c_5601 ks_c_5601_1987 ksx1001 ks_x_1001 x_mac_korean"),
    (Codec::MultiByte, "gb18030 gb18030_2000"),
    (
        Codec::MultiByte,
        "gb2312 chinese csiso58gb231280 euc_cn euccn eucgb2312_cn gb2312_1980 gb2312_80 iso_ir_58 \
         x_mac_simp_chinese",
    ),
    (Codec::MultiByte, "gbk 936 cp936 ms936"),
    (Codec::MultiByte, "shift_jis csshiftjis shiftjis sjis s_jis x_mac_japanese"),
];

/// The encoding that a coding line calls `name`.
pub fn find(name: &str) -> Option<Encoding> {
    let upper_half =
        |character: &dyn Fn(u8) -> Option<char>| Encoding::SingleByte((0x80..=0xff).map(character).collect());
    let decode = |table: &'static rs::Encoding, byte: u8| {
        table.decode_without_bom_handling_and_without_replacement(&[byte])?.chars().next()
    };
    Some(match codec(name)? {
        Codec::Utf8 => Encoding::Utf8,
        Codec::MultiByte => Encoding::MultiByte,
        Codec::Ascii => upper_half(&|_| None),
        Codec::Latin1 => upper_half(&|byte| Some(byte.into())),
        Codec::Iso(table) => {
            upper_half(&|byte| if byte < 0xa0 { Some(byte.into()) } else { decode(table, byte) })
        }
        Codec::Other(table) => upper_half(&|byte| decode(table, byte).filter(|each| !each.is_control())),
    })
}

/// Whether a file that starts with UTF-8's byte-order mark may declare `name`. CPython refuses even `utf8`.
pub fn allows_mark(name: &str) -> bool {
    is_variant_of("utf-8", name)
}

/// CPython's tokenizer lets any ending follow a few names, for Emacs's `utf-8-unix` and the like.
fn is_variant_of(stem: &str, name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "-");
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}

fn codec(name: &str) -> Option<Codec> {
    if is_variant_of("utf-8", name) {
        return Some(Codec::Utf8);
    }
    if ["latin-1", "iso-8859-1", "iso-latin-1"].iter().any(|stem| is_variant_of(stem, name)) {
        return Some(Codec::Latin1);
    }
    let words: Vec<&str> = name.split(['-', '_']).filter(|word| !word.is_empty()).collect();
    let name = words.join("_").to_ascii_lowercase();
    let is_called = |names: &str| {
        // Only in an alias may a dot stand for an underscore.
        let aliases = names.split_once(' ').map_or("", |(_, aliases)| aliases);
        is_listed(names, &name) || is_listed(aliases, &name.replace('.', "_"))
    };
    CODECS.iter().find(|(_, names)| is_called(names)).map(|&(codec, _)| codec)
}
