/* The real game's address map, with the stand-in's own code in two gaps of it and its own data after it. */
SECTIONS {
  .text 0x401000 : {
    *(.site.low)
    *.a:*(.text .text$* .text.*)
    . = 0x744000 - 0x401000;
    *(.site.middle)
    EXCLUDE_FILE(*lua_core.c*) *(.text .text$* .text.*)
    . = ALIGN(4);
    ___CTOR_LIST__ = .; __CTOR_LIST__ = .;
    LONG(-1) *(.ctors) *(SORT(.ctors.*)) LONG(0)
    ___DTOR_LIST__ = .; __DTOR_LIST__ = .;
    LONG(-1) *(.dtors) *(SORT(.dtors.*)) LONG(0)
    . = 0x780000 - 0x401000;
    *(.site.high)
  }
  .idata 0x815000 : {
    *(.site.slots)
    *(.site.imports)
    SORT(*)(.idata$2)
    SORT(*)(.idata$3)
    LONG(0) LONG(0) LONG(0) LONG(0) LONG(0)
    SORT(*)(.idata$4)
    SORT(*)(.idata$5)
    SORT(*)(.idata$6)
    SORT(*)(.idata$7)
    *(.site.names)
    . = 0x81a000 - 0x815000;
  }
  .rdata 0x81a000 : { *(.site.rdata) }
  .data 0x900000 : { *(.site.data) *(.data .data$*) }
  .lua BLOCK(0x1000) : { *lua_core.c*(.text .text$* .text.*) }
  .const BLOCK(0x1000) : {
    *(.rdata .rdata$*)
    . = ALIGN(4);
    ___RUNTIME_PSEUDO_RELOC_LIST__ = .; ___RUNTIME_PSEUDO_RELOC_LIST_END__ = .;
  }
  .bss BLOCK(0x1000) : { *(.bss) *(COMMON) }
  .edata BLOCK(0x1000) : { *(.edata) }
  .CRT BLOCK(0x1000) : {
    *(SORT(.CRT$XC*)) *(SORT(.CRT$XI*)) *(SORT(.CRT$XL*)) *(SORT(.CRT$XD*))
  }
  .tls BLOCK(0x1000) : { *(.tls$AAA) *(.tls) *(.tls$) *(SORT(.tls$*)) *(.tls$ZZZ) }
  .eh_frame BLOCK(0x1000) : { *(.eh_frame*) }
  /DISCARD/ : { *(.reloc) *(.drectve) *(.debug*) }
}
