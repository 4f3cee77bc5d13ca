if get_option('app')
  model_tests += files('test-synth.c')
  app_tests += files('test-cue-sounds.c', 'test-mixer.c', 'test-speaker.c')
  e2e_tests += files('test-sound-window.c')

  loopback_dep = declare_dependency(sources: 'loopback.c')
  wave_device_dep = declare_dependency(sources: 'wave-device.c')
  no_speaker = ['-Wl,--wrap=rk_speaker_play', '-Wl,--wrap=rk_speaker_hush']
  extra_dependencies += {
    'test-cue-sounds': [loopback_dep, declare_dependency(link_args: no_speaker)],
    'test-mixer': loopback_dep,
    'test-sound-window': wave_device_dep,
    'test-speaker': wave_device_dep,
    'test-synth': synth_dep,
  }

  executable('write-sounds', 'write-sounds.c', dependencies: [synth_dep, glib_dep])
endif
