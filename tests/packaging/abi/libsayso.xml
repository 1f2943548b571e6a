<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libsayso.so.0'>
  <elf-function-symbols>
    <elf-symbol name='sayso_candidates_count' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_candidates_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_candidates_get' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_decision_name' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_add' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_create' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_create_update' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_discard_clip' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_end_clip' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_feed' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_finish' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_enrollment_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_add' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_count' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_create' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_get' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_identify' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_load' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_load_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_names' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_remove' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_replace' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_save' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_gallery_save_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_last_error' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_adapt' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_built_in' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_compare' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_describe' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_load' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_load_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_save' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_save_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_model_train' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_reason_name' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_set_last_error' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_simd_target' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_status_name' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_trials_evaluate' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_trials_f_test' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_trials_open_test' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_create' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_feed' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_finish' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_reset' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_scorer_score' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_utterance_verify' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_version' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_describe' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_free' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_load' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_load_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_save' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_save_file' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='sayso_voiceprint_verify' version='SAYSO_0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='boundary.cpp' language='LANG_C_plus_plus_14'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='sayso_status' type-id='3ff5601b' id='b20c14ac'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='sayso_last_error' mangled-name='sayso_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_last_error@@SAYSO_0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='sayso_set_last_error' mangled-name='sayso_set_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_set_last_error@@SAYSO_0'>
      <parameter type-id='b20c14ac' name='status'/>
      <parameter type-id='80f4b756' name='message'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_status_name' mangled-name='sayso_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_status_name@@SAYSO_0'>
      <parameter type-id='b20c14ac' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='sayso_decision_name' mangled-name='sayso_decision_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_decision_name@@SAYSO_0'>
      <parameter type-id='3ff5601b' name='decision'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='sayso_reason_name' mangled-name='sayso_reason_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_reason_name@@SAYSO_0'>
      <parameter type-id='3ff5601b' name='reason'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='sayso_version' mangled-name='sayso_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_version@@SAYSO_0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='sayso_simd_target' mangled-name='sayso_simd_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_simd_target@@SAYSO_0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='enrollment.cpp' language='LANG_C_plus_plus_14'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='sayso_audio' size-in-bits='320' is-struct='yes' visibility='default' id='6961918b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='samples' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='format' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='rate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='channels' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='channel' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_enrollment_options' size-in-bits='192' is-struct='yes' visibility='default' id='bbda5bae'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='identity' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='unchecked' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_progress' size-in-bits='192' is-struct='yes' visibility='default' id='ad5989f0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speech_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='percent' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='ready' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='sayso_audio' type-id='6961918b' id='2a7e128c'/>
    <typedef-decl name='sayso_enrollment' type-id='76bb15af' id='b5ad2b22'/>
    <typedef-decl name='sayso_enrollment_options' type-id='bbda5bae' id='be600a13'/>
    <typedef-decl name='sayso_model' type-id='9e00bc2c' id='53f8d5df'/>
    <typedef-decl name='sayso_progress' type-id='ad5989f0' id='67041e5d'/>
    <typedef-decl name='sayso_voiceprint' type-id='8bea2af2' id='6b7bc1a3'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='2a7e128c' const='yes' id='6678321c'/>
    <pointer-type-def type-id='6678321c' size-in-bits='64' id='85370b02'/>
    <qualified-type-def type-id='b5ad2b22' const='yes' id='e8d7fd32'/>
    <pointer-type-def type-id='e8d7fd32' size-in-bits='64' id='a4036cc8'/>
    <qualified-type-def type-id='be600a13' const='yes' id='b33398e3'/>
    <pointer-type-def type-id='b33398e3' size-in-bits='64' id='e339846b'/>
    <qualified-type-def type-id='53f8d5df' const='yes' id='d711090f'/>
    <pointer-type-def type-id='d711090f' size-in-bits='64' id='b4d1653f'/>
    <qualified-type-def type-id='6b7bc1a3' const='yes' id='0132c373'/>
    <pointer-type-def type-id='0132c373' size-in-bits='64' id='3be9851b'/>
    <pointer-type-def type-id='b5ad2b22' size-in-bits='64' id='6c6c6407'/>
    <pointer-type-def type-id='6c6c6407' size-in-bits='64' id='dba1b2d7'/>
    <pointer-type-def type-id='67041e5d' size-in-bits='64' id='b47ef0a6'/>
    <pointer-type-def type-id='6b7bc1a3' size-in-bits='64' id='f987bb10'/>
    <pointer-type-def type-id='f987bb10' size-in-bits='64' id='0aabbc4e'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='sayso_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='9e00bc2c'/>
    <class-decl name='sayso_voiceprint' is-struct='yes' visibility='default' is-declaration-only='yes' id='8bea2af2'/>
    <class-decl name='sayso_enrollment' is-struct='yes' visibility='default' is-declaration-only='yes' id='76bb15af'/>
    <function-decl name='sayso_enrollment_create' mangled-name='sayso_enrollment_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_create@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='e339846b' name='options'/>
      <parameter type-id='dba1b2d7' name='enrollment'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_create_update' mangled-name='sayso_enrollment_create_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_create_update@@SAYSO_0'>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='dba1b2d7' name='enrollment'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_add' mangled-name='sayso_enrollment_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_add@@SAYSO_0'>
      <parameter type-id='6c6c6407' name='enrollment'/>
      <parameter type-id='85370b02' name='clip'/>
      <parameter type-id='b47ef0a6' name='progress'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_feed' mangled-name='sayso_enrollment_feed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_feed@@SAYSO_0'>
      <parameter type-id='6c6c6407' name='enrollment'/>
      <parameter type-id='85370b02' name='chunk'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_end_clip' mangled-name='sayso_enrollment_end_clip' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_end_clip@@SAYSO_0'>
      <parameter type-id='6c6c6407' name='enrollment'/>
      <parameter type-id='b47ef0a6' name='progress'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_discard_clip' mangled-name='sayso_enrollment_discard_clip' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_discard_clip@@SAYSO_0'>
      <parameter type-id='6c6c6407' name='enrollment'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_finish' mangled-name='sayso_enrollment_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_finish@@SAYSO_0'>
      <parameter type-id='a4036cc8' name='enrollment'/>
      <parameter type-id='0aabbc4e' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_enrollment_free' mangled-name='sayso_enrollment_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_enrollment_free@@SAYSO_0'>
      <parameter type-id='6c6c6407' name='enrollment'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='evaluation.cpp' language='LANG_C_plus_plus_14'>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='192' id='ea00fd49'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <class-decl name='sayso_evaluation' size-in-bits='1344' is-struct='yes' visibility='default' id='b267a66d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='eer' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='mean_client_eer' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='min_dcf' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='cllr' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='false_accept_rate' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='false_reject_rate' type-id='ea00fd49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='min_cllr' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='eer_threshold' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_evaluation_options' size-in-bits='384' is-struct='yes' visibility='default' id='5a3ae618'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='target_prior' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='miss_cost' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='false_accept_cost' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='confidence' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='resamples' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_trials' size-in-bits='512' is-struct='yes' visibility='default' id='8ccb795a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='scores' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='is_target' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='clients' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='accepted' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='recordings' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='speakers' type-id='a6798dcc' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='sayso_evaluation' type-id='b267a66d' id='7e7c4860'/>
    <typedef-decl name='sayso_evaluation_options' type-id='5a3ae618' id='3f8835bd'/>
    <typedef-decl name='sayso_trials' type-id='8ccb795a' id='c18f984f'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='3f8835bd' const='yes' id='303a822d'/>
    <pointer-type-def type-id='303a822d' size-in-bits='64' id='f31ab105'/>
    <qualified-type-def type-id='c18f984f' const='yes' id='90ff9e3f'/>
    <pointer-type-def type-id='90ff9e3f' size-in-bits='64' id='5765db0f'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='7e7c4860' size-in-bits='64' id='53dd434d'/>
    <function-decl name='sayso_trials_evaluate' mangled-name='sayso_trials_evaluate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_trials_evaluate@@SAYSO_0'>
      <parameter type-id='5765db0f' name='trials'/>
      <parameter type-id='f31ab105' name='options'/>
      <parameter type-id='53dd434d' name='evaluation'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_trials_open_test' mangled-name='sayso_trials_open_test' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_trials_open_test@@SAYSO_0'>
      <parameter type-id='5765db0f' name='development'/>
      <parameter type-id='5765db0f' name='test'/>
      <parameter type-id='3ff5601b' name='pooled'/>
      <parameter type-id='7408d286' name='false_accept_rate'/>
      <parameter type-id='7408d286' name='false_reject_rate'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_trials_f_test' mangled-name='sayso_trials_f_test' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_trials_f_test@@SAYSO_0'>
      <parameter type-id='5765db0f' name='a'/>
      <parameter type-id='5765db0f' name='b'/>
      <parameter type-id='7408d286' name='f'/>
      <parameter type-id='7408d286' name='p'/>
      <return type-id='b20c14ac'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='gallery.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='sayso_options' size-in-bits='320' is-struct='yes' visibility='default' id='059a122b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='false_accept_rate' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='method' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='candidates' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='shortlist' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_result' size-in-bits='448' is-struct='yes' visibility='default' id='2a9ee496'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='decision' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reason' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='score' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='threshold' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='raw_score' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='speech_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='narrowband' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='is_final' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='sayso_candidates' type-id='e30224a9' id='e238b0c0'/>
    <typedef-decl name='sayso_gallery' type-id='c2741ef3' id='50d8d8ac'/>
    <typedef-decl name='sayso_options' type-id='059a122b' id='5c64688c'/>
    <typedef-decl name='sayso_result' type-id='2a9ee496' id='0a72dd7b'/>
    <typedef-decl name='sayso_utterance' type-id='93dee4b2' id='7689df79'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <qualified-type-def type-id='e238b0c0' const='yes' id='0ad52850'/>
    <pointer-type-def type-id='0ad52850' size-in-bits='64' id='878eb80e'/>
    <qualified-type-def type-id='50d8d8ac' const='yes' id='c3d8e21c'/>
    <pointer-type-def type-id='c3d8e21c' size-in-bits='64' id='846c1b02'/>
    <qualified-type-def type-id='5c64688c' const='yes' id='a932ef5c'/>
    <pointer-type-def type-id='a932ef5c' size-in-bits='64' id='d12ef6c2'/>
    <pointer-type-def type-id='e238b0c0' size-in-bits='64' id='e0575441'/>
    <pointer-type-def type-id='e0575441' size-in-bits='64' id='9479e471'/>
    <pointer-type-def type-id='50d8d8ac' size-in-bits='64' id='5a3b2d83'/>
    <pointer-type-def type-id='5a3b2d83' size-in-bits='64' id='b428e10b'/>
    <pointer-type-def type-id='0a72dd7b' size-in-bits='64' id='ba7280ec'/>
    <pointer-type-def type-id='7689df79' size-in-bits='64' id='14f168f0'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <class-decl name='sayso_utterance' is-struct='yes' visibility='default' is-declaration-only='yes' id='93dee4b2'/>
    <class-decl name='sayso_gallery' is-struct='yes' visibility='default' is-declaration-only='yes' id='c2741ef3'/>
    <class-decl name='sayso_candidates' is-struct='yes' visibility='default' is-declaration-only='yes' id='e30224a9'/>
    <function-decl name='sayso_gallery_create' mangled-name='sayso_gallery_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_create@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='b428e10b' name='gallery'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_load' mangled-name='sayso_gallery_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_load@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='b428e10b' name='gallery'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_load_file' mangled-name='sayso_gallery_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_load_file@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='b428e10b' name='gallery'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_save' mangled-name='sayso_gallery_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_save@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_save_file' mangled-name='sayso_gallery_save_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_save_file@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='3ff5601b' name='overwrite'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_add' mangled-name='sayso_gallery_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_add@@SAYSO_0'>
      <parameter type-id='5a3b2d83' name='gallery'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_replace' mangled-name='sayso_gallery_replace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_replace@@SAYSO_0'>
      <parameter type-id='5a3b2d83' name='gallery'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_remove' mangled-name='sayso_gallery_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_remove@@SAYSO_0'>
      <parameter type-id='5a3b2d83' name='gallery'/>
      <parameter type-id='80f4b756' name='name'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_get' mangled-name='sayso_gallery_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_get@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='0aabbc4e' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_count' mangled-name='sayso_gallery_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_count@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_names' mangled-name='sayso_gallery_names' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_names@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_identify' mangled-name='sayso_gallery_identify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_identify@@SAYSO_0'>
      <parameter type-id='846c1b02' name='gallery'/>
      <parameter type-id='14f168f0' name='utterance'/>
      <parameter type-id='d12ef6c2' name='options'/>
      <parameter type-id='ba7280ec' name='result'/>
      <parameter type-id='9479e471' name='candidates'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_gallery_free' mangled-name='sayso_gallery_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_gallery_free@@SAYSO_0'>
      <parameter type-id='5a3b2d83' name='gallery'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='sayso_candidates_count' mangled-name='sayso_candidates_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_candidates_count@@SAYSO_0'>
      <parameter type-id='878eb80e' name='candidates'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='sayso_candidates_get' mangled-name='sayso_candidates_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_candidates_get@@SAYSO_0'>
      <parameter type-id='878eb80e' name='candidates'/>
      <parameter type-id='b59d7dce' name='index'/>
      <parameter type-id='7d3cd834' name='name'/>
      <parameter type-id='ba7280ec' name='result'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_candidates_free' mangled-name='sayso_candidates_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_candidates_free@@SAYSO_0'>
      <parameter type-id='e0575441' name='candidates'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='model.cpp' language='LANG_C_plus_plus_14'>
    <pointer-type-def type-id='53f8d5df' size-in-bits='64' id='77c1b49a'/>
    <pointer-type-def type-id='77c1b49a' size-in-bits='64' id='35ef7110'/>
    <function-decl name='sayso_model_built_in' mangled-name='sayso_model_built_in' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_built_in@@SAYSO_0'>
      <parameter type-id='35ef7110' name='model'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_load' mangled-name='sayso_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_load@@SAYSO_0'>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='35ef7110' name='model'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_load_file' mangled-name='sayso_model_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_load_file@@SAYSO_0'>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='35ef7110' name='model'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_save' mangled-name='sayso_model_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_save@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_save_file' mangled-name='sayso_model_save_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_save_file@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='3ff5601b' name='overwrite'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_describe' mangled-name='sayso_model_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_describe@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_compare' mangled-name='sayso_model_compare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_compare@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='85370b02' name='a'/>
      <parameter type-id='85370b02' name='b'/>
      <parameter type-id='d12ef6c2' name='options'/>
      <parameter type-id='ba7280ec' name='result'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_free' mangled-name='sayso_model_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_free@@SAYSO_0'>
      <parameter type-id='77c1b49a' name='model'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='training.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='sayso_recording' size-in-bits='320' is-struct='yes' visibility='default' id='c76d26aa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speaker' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='session' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='source' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='audio' type-id='85370b02' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='sayso_training_options' size-in-bits='576' is-struct='yes' visibility='default' id='74f71394'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='recipe' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='network' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='network_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='noise' type-id='77404165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='noise_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='threads' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='progress' type-id='88a972dd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='sayso_recording' type-id='c76d26aa' id='7f3b99b1'/>
    <typedef-decl name='sayso_training_options' type-id='74f71394' id='3b8952a5'/>
    <qualified-type-def type-id='85370b02' const='yes' id='07d26c0d'/>
    <pointer-type-def type-id='07d26c0d' size-in-bits='64' id='77404165'/>
    <qualified-type-def type-id='7f3b99b1' const='yes' id='ba260161'/>
    <pointer-type-def type-id='ba260161' size-in-bits='64' id='54d40911'/>
    <qualified-type-def type-id='54d40911' const='yes' id='f418a0ee'/>
    <pointer-type-def type-id='f418a0ee' size-in-bits='64' id='06c5148c'/>
    <qualified-type-def type-id='3b8952a5' const='yes' id='90006ef5'/>
    <pointer-type-def type-id='90006ef5' size-in-bits='64' id='8fae890d'/>
    <pointer-type-def type-id='c50c6191' size-in-bits='64' id='88a972dd'/>
    <function-decl name='sayso_model_train' mangled-name='sayso_model_train' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_train@@SAYSO_0'>
      <parameter type-id='06c5148c' name='recordings'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='8fae890d' name='options'/>
      <parameter type-id='35ef7110' name='model'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_model_adapt' mangled-name='sayso_model_adapt' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_model_adapt@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='base'/>
      <parameter type-id='06c5148c' name='recordings'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='8fae890d' name='options'/>
      <parameter type-id='35ef7110' name='model'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-type size-in-bits='64' id='c50c6191'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='utterance.cpp' language='LANG_C_plus_plus_14'>
    <class-decl name='sayso_utterance_options' size-in-bits='192' is-struct='yes' visibility='default' id='867ff063'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='deadline_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='window_seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='sayso_utterance_options' type-id='867ff063' id='9006745c'/>
    <qualified-type-def type-id='9006745c' const='yes' id='e135d60c'/>
    <pointer-type-def type-id='e135d60c' size-in-bits='64' id='adc01dd2'/>
    <pointer-type-def type-id='14f168f0' size-in-bits='64' id='d2080f2e'/>
    <function-decl name='sayso_utterance_create' mangled-name='sayso_utterance_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_create@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='adc01dd2' name='options'/>
      <parameter type-id='d2080f2e' name='utterance'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_feed' mangled-name='sayso_utterance_feed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_feed@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <parameter type-id='85370b02' name='chunk'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_finish' mangled-name='sayso_utterance_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_finish@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_reset' mangled-name='sayso_utterance_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_reset@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_verify' mangled-name='sayso_utterance_verify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_verify@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='d12ef6c2' name='options'/>
      <parameter type-id='ba7280ec' name='result'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_scorer_score' mangled-name='sayso_utterance_scorer_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_scorer_score@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='80f4b756' name='scorer'/>
      <parameter type-id='7408d286' name='score'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_utterance_free' mangled-name='sayso_utterance_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_utterance_free@@SAYSO_0'>
      <parameter type-id='14f168f0' name='utterance'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='voiceprint.cpp' language='LANG_C_plus_plus_14'>
    <function-decl name='sayso_voiceprint_verify' mangled-name='sayso_voiceprint_verify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_verify@@SAYSO_0'>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='85370b02' name='audio'/>
      <parameter type-id='d12ef6c2' name='options'/>
      <parameter type-id='ba7280ec' name='result'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_load' mangled-name='sayso_voiceprint_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_load@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='eaa32e2f' name='bytes'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='0aabbc4e' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_load_file' mangled-name='sayso_voiceprint_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_load_file@@SAYSO_0'>
      <parameter type-id='b4d1653f' name='model'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='0aabbc4e' name='voiceprint'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_save' mangled-name='sayso_voiceprint_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_save@@SAYSO_0'>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_save_file' mangled-name='sayso_voiceprint_save_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_save_file@@SAYSO_0'>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='80f4b756' name='path'/>
      <parameter type-id='3ff5601b' name='overwrite'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_describe' mangled-name='sayso_voiceprint_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_describe@@SAYSO_0'>
      <parameter type-id='3be9851b' name='voiceprint'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='size'/>
      <return type-id='b20c14ac'/>
    </function-decl>
    <function-decl name='sayso_voiceprint_free' mangled-name='sayso_voiceprint_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='sayso_voiceprint_free@@SAYSO_0'>
      <parameter type-id='f987bb10' name='voiceprint'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
