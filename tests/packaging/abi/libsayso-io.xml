<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libsayso-io.so.0'>
  <elf-function-symbols>
    <elf-symbol name='sayso_io_audio_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_decoder_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_decoder_open' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_decoder_read' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_read_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_read_memory' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_io_silence' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='io.cpp' language='LANG_C_plus_plus_14'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='sayso_audio' type-id='6961918b' id='2a7e128c'/>
    <typedef-decl name='sayso_io_decoder' type-id='cbbd1d88' id='c4f99861'/>
    <typedef-decl name='sayso_status' type-id='3ff5601b' id='b20c14ac'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='2a7e128c' size-in-bits='64' id='fe8576cb'/>
    <pointer-type-def type-id='fe8576cb' size-in-bits='64' id='8d1a2433'/>
    <pointer-type-def type-id='c4f99861' size-in-bits='64' id='6a7f730e'/>
    <pointer-type-def type-id='6a7f730e' size-in-bits='64' id='caa241ac'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='sayso_audio' is-struct='yes' visibility='default' is-declaration-only='yes' id='6961918b'/>
    <class-decl name='sayso_io_decoder' is-struct='yes' visibility='default' is-declaration-only='yes' id='cbbd1d88'/>
    <function-decl name='sayso_io_read_file' mangled-name='sayso_io_read_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_read_file@@SAYSO_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='8d1a2433' name='audio'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_io_read_memory' mangled-name='sayso_io_read_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_read_memory@@SAYSO_0'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='8d1a2433' name='audio'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_io_audio_free' mangled-name='sayso_io_audio_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_audio_free@@SAYSO_0'>
      <parameter type-id='fe8576cb' name='audio'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='sayso_io_decoder_open' mangled-name='sayso_io_decoder_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_decoder_open@@SAYSO_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='caa241ac' name='decoder'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_io_decoder_read' mangled-name='sayso_io_decoder_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_decoder_read@@SAYSO_0'>
      <parameter type-id='6a7f730e' name='decoder'/>
      <parameter type-id='8d1a2433' name='chunk'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_io_decoder_free' mangled-name='sayso_io_decoder_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_decoder_free@@SAYSO_0'>
      <parameter type-id='6a7f730e' name='decoder'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='sayso_io_silence' mangled-name='sayso_io_silence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_io_silence@@SAYSO_0'>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
