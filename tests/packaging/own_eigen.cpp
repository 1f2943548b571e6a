// The main job in a program whose own Eigen has another alignment than the library's, as it does
// under -mavx2: own_eigen ENROLL_FILE... TEST_FILE
#include <cstdio>
#include <sayso/eigen.hpp>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) {
  sayso::Enrollment enrollment;
  for (int i = 1; i < argc - 1; ++i) enrollment.add(sayso::io::read_audio(argv[i]));

  const sayso::Audio clip = sayso::io::read_audio(argv[argc - 1]);
  sayso::Matrix samples(sayso::MatrixView{clip.samples.data(), 1, clip.frames(), clip.frames()});
  const sayso::EigenRows halved = sayso::as_eigen(samples) * 0.5F;
  const sayso::MatrixView view = sayso::as_view(halved);

  const sayso::Result result =
      sayso::verify(enrollment.finish(), {view.data, view.cols, clip.rate});
  std::printf("%s, score %.4f\n", sayso::decision_name(result.decision), result.score);
  return result.accepted() ? 0 : 1;
}
