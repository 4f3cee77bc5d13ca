fuzz_dep = declare_dependency(
  link_with: static_library('fuzz-targets', 'targets.c', dependencies: support_dep),
  dependencies: support_dep,
)

test(
  'test-corpus',
  executable('test-corpus', 'test-corpus.c', dependencies: fuzz_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'model',
  timeout: 600,
)

# It links only in the build that build-aux/fuzz sets up.
executable(
  'fuzzer',
  'fuzzer.c',
  dependencies: fuzz_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
