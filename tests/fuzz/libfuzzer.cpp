// libFuzzer's entry points.
#include "tests/fuzz/findings.h"

extern "C" {

std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerTestOneInput(const char *data, std::size_t size) {
  pasj::fuzz::survives({data, size}); // the run goes on, since a new one must read the corpus again
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t maxSize,
                                    unsigned seed) {
  pasj::fuzz::Random random(seed);
  if (random() % 4 == 0)
    return LLVMFuzzerMutate(data, size, maxSize);
  return pasj::fuzz::mutated({data, size}, random).copy(data, maxSize);
}
}
