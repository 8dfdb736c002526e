# shellcheck shell=bash
# The WebAssembly build: its compiler, the libraries that pragmasim needs, and the engine. All of it
# lies in build-web/, and a step that is done is not repeated. Source common.sh first.

web=$root/build-web
libraries=$web/libraries
# See Note [WebAssembly] in src/wasm/CMakeLists.txt. Every object must agree on these.
target_flags=(-sMEMORY64=2 -fwasm-exceptions)
cmake_flags=(-DCMAKE_C_FLAGS="${target_flags[*]}" -DCMAKE_CXX_FLAGS="${target_flags[*]}")

# Puts emcc on the PATH.
find_emscripten() {
  if [[ ! -e $web/binaryen/bin/wasm-opt ]]; then
    local version
    version=$(emcc -dumpversion 2>/dev/null) || version=0
    ((${version%%.*} < 4)) || return 0
    if ! command -v micromamba >/dev/null; then
      echo "The playground needs Emscripten 4. Put its emcc on the PATH, or install micromamba," \
        "with which this script fetches it." >&2
      return 1
    fi
    echo "Fetching Emscripten into $web/toolchain (2 GB)." >&2
    local create=(micromamba create --yes --quiet --override-channels --channel conda-forge)
    "${create[@]}" --prefix "$web/toolchain" emscripten=4.0.9
    # The Binaryen that comes with it is too old for it, and the two cannot share a folder.
    "${create[@]}" --prefix "$web/binaryen" binaryen=121
  fi
  export PATH=$web/toolchain/bin:$PATH EM_BINARYEN_ROOT=$web/binaryen
}

# Unpacks the source of a Debian package in the current folder. It comes from where the
# package came, by a list of apt's that is private to this folder.
fetch_source() {
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/lists" -o "APT::Sandbox::User=$(id -un)")
  apt-cache madison "$1" | awk '$NF == "Packages" { sub("/[^/]*$", " &", $6); sub(" /", " ", $6)
    print "deb-src", $5, $6 }' | sort --unique >sources.list
  if [[ ! -s sources.list ]]; then
    echo "apt does not know where $1 comes from. Run: sudo apt-get update" >&2
    return 1
  fi
  mkdir -p lists/partial
  "${apt[@]}" update
  "${apt[@]}" source "$1"
}

# Each of these runs in the library's source folder.

# Its `configure` takes minutes under Emscripten. This machine's compiler gets the same answers in
# seconds: 64-bit words, little end first, and IEEE doubles.
build_gmp() {
  mkdir -p doc && touch doc/Makefile.in # Debian removes the manual, which configure expects
  ./configure --disable-shared --disable-assembly CC=gcc M4=unused
  echo 'tables: $(BUILT_SOURCES)' | make --file=Makefile --file=- tables
  # Some files hold several functions, of which OPERATION_ chooses one.
  local file
  for file in mpn/*.c; do
    printf '#define OPERATION_%s 1\n#include "%s"\n' "$(basename "$file" .c)" "$file" >"mpn-${file#mpn/}"
  done
  for file in {mpz,mpq,rand}/*.c; do echo "#include \"$file\"" >"${file/\//-}"; done
  printf '%s\n' ./*.c | grep -vE '/(gen-|bootstrap|tal-(debug|notreent))' |
    xargs --max-args=50 --max-procs="$jobs" \
      emcc "${target_flags[@]}" -O2 -w -DHAVE_CONFIG_H -D__GMP_WITHIN_GMP -I. -Impn -c
  emar rcs "$libraries/lib/libgmp.a" ./*.o
  cp gmp.h gmpxx.h "$libraries/include"
}

# As one file: its own build compiles 140, and wants libuuid for a function that is never called.
build_antlr() {
  find runtime/src -name '*.cpp' -printf '#include "%P"\n' | sort >runtime/src/all.cc
  mkdir -p uuid && echo 'using uuid_t = unsigned char[16]; void uuid_generate(uuid_t);' >uuid/uuid.h
  sed -i 's/operator = (ATN &other)/operator = (const ATN \&other)/' runtime/src/atn/ATN.{h,cpp} # for libc++
  em++ "${target_flags[@]}" -std=c++14 -O2 -DNDEBUG -w -I. -Iruntime/src -c runtime/src/all.cc
  emar rcs "$libraries/lib/libantlr4-runtime.a" all.o
}

build_with_cmake() {
  emcmake cmake -G Ninja -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$libraries" \
    "${cmake_flags[@]}" "$@"
  cmake --build build --parallel "$jobs" --target install
}

# build_library PACKAGE FOLDER COMMAND...: runs the command in the Debian package's source folder.
build_library() (
  local package=$1 folder=$2 log=$libraries/$1.log
  shift 2
  [[ ! -e $libraries/$package.built ]] || return 0
  echo "Building $package for WebAssembly." >&2
  trap 'tail "$log" >&2; echo "That failed. All of its output is in $log." >&2' EXIT
  mkdir -p "$web/sources" "$libraries"/{include,lib,share/cmake}
  cd "$web/sources" || exit
  rm -rf "$folder"-*/
  {
    fetch_source "$package"
    cd "$folder"-*/ || exit
    "$@"
  } >"$log" 2>&1
  trap - EXIT
  touch "$libraries/$package.built"
)

build_libraries() {
  build_library libgmp-dev gmp build_gmp
  build_library libantlr4-runtime-dev antlr4 build_antlr
  build_library libfmt-dev fmtlib build_with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF
  build_library libutf8proc-dev utf8proc build_with_cmake
  # Headers that are the same for every target.
  ln -sf /usr/include/{antlr4-runtime,boost,nlohmann,toml++} "$libraries/include"
  cp -ru /usr/share/cmake/nlohmann_json "$libraries/share/cmake"
}

# Brings build-web/engine up to date.
build_engine() (
  jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
  install_packages dpkg-dev libdeflate-tools make
  find_emscripten
  build_libraries
  [[ -e $web/cmake/build.ninja ]] ||
    emcmake cmake -S "$root" -B "$web/cmake" --preset release --log-level=warning \
      -DBUILD_TESTING=OFF -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH=/ \
      "${cmake_flags[@]}" -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG" \
      -DPRAGMASIM_ENGINE_FOLDER="$web/engine"
  cmake --build "$web/cmake" --parallel "$jobs" --target engine
  # The terms of the libraries in the engine ask that these go with it.
  tail --lines=+1 "$(em-config EMSCRIPTEN_ROOT)"/{LICENSE,system/lib/libc/musl/COPYRIGHT} \
    /usr/share/doc/{lib{gmp,antlr4-runtime,utf8proc,fmt,tomlplusplus},nlohmann-json3}-dev/copyright |
    sed -E 's|^==> (.*/)?([^/]+/[^/]+) <==$|== \2 ==|' >"$web/engine/engine-licences.txt"
)
