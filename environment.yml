# The compiler and libraries, on Linux without root or Debian, and on macOS:
#   micromamba create --file environment.yml && micromamba run --name arbiter scripts/run certify -- ./engine
name: arbiter
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.21
  - ninja
  - cli11
  - fmt
  - icu
  - libarchive
  - nlohmann_json
  - openssl
  - pugixml
  - rapidcheck
  - yaml-cpp
  - gtest
  - gmock
