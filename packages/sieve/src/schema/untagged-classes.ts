import { type ClassLayout, type FieldLayout, fieldsOf } from "./layout.ts";

function descriptor(name: string, guid: string | undefined, fields: FieldLayout[]): ClassLayout {
  return { name, guid, parent: "XBaseResourceDescriptor", fields };
}

const track: FieldLayout[] = [
  ...fieldsOf("bool: Flag1 Flag8 Flag4 Flag2; u16: Channel; u32: BitsA BitsB"),
  { name: "Keys", type: "f32", components: 6, list: "u32" },
];

/** The classes that write themselves, without `CTNR`. */
export function untaggedClasses(): ClassLayout[] {
  const classes: ClassLayout[] = [
    {
      name: "XGraphSet",
      guid: "0b3dbf644139bb40b1798f882d14449b",
      fields: [{ name: "Graphs", list: "varint", type: fieldsOf("guid: Guid; ref: Graph; str: Name") }],
    },
    {
      name: "XBaseResourceDescriptor",
      guid: "ff7ecd4d38e282418828cd940a39d137",
      fields: fieldsOf("str: ResourceId; u16: SectionId"),
    },
    descriptor("XNullDescriptor", "6f938e4b4d862742b6e41914fc17d7c0", []),
    descriptor("XMeshDescriptor", "dbb2e8a8c30af04ba47696f47cf924d2", fieldsOf("ref: GraphSet; u16: Flags")),
    descriptor(
      "XBitmapDescriptor",
      "4f79cf87aaa2444ca9db7c9091245cb3",
      fieldsOf("ref: SpriteScene; u16: ImageWidth ImageHeight"),
    ),
    descriptor("XSpriteSetDescriptor", "947325288ff0aa43ab26d253d6707bcc", fieldsOf("ref: SpriteSetGroup")),
    descriptor("XParticleSetDescriptor", undefined, fieldsOf("ref: ParticleSetGroup")),
    descriptor("XCustomDescriptor", "1ea94b754ba0e74a8677e53055dbe1d9", fieldsOf("u16: Flags")),
    descriptor("XTextDescriptor", "5d3b95a69338f64894f1b5fbefa1c372", [
      ...fieldsOf("ref: TextGroup"),
      { name: "Chars", list: "u32", type: fieldsOf("u16: Index MappedVal Unicode") },
    ]),
    {
      name: "XAnimClipLibrary",
      guid: "6ae2c0ff9a711948977947ccf9bef3b2",
      fields: [
        ...fieldsOf("str: Name"),
        { name: "Channels", list: "u32", type: fieldsOf("u8: Byte4; u16: Word6; u8: Byte5; str: Name") },
        {
          name: "Clips",
          list: "u32",
          type: [...fieldsOf("f32: Duration; str: Name"), { name: "Tracks", list: "tracks", type: track }],
        },
      ],
    },
  ];
  return classes.map((layout) => ({ ...layout, untagged: true }));
}
