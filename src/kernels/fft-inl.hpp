// KissFFT on whole vectors, so that one pass transforms a frame in every lane.
// Highway includes this once per target, after <complex>, <utility> and <vector>.
#if defined(SAYSO_FFT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SAYSO_FFT_INL
#undef SAYSO_FFT_INL
#else
#define SAYSO_FFT_INL
#endif

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE::fft {

// One real number per frame. The alignment is stated because code compiled for the baseline, such
// as std::vector, would otherwise give a wide vector only that of a narrow one.
struct alignas(sizeof(Vector)) Real {
  Real() = default;
  HWY_INLINE Real(Vector lanes) : v(lanes) {}
  template <class Number, class = ::std::enable_if_t<::std::is_arithmetic_v<Number>>>
  HWY_INLINE Real(Number all) : v(hn::Set(df, static_cast<float>(all))) {}
  Vector v;
};
HWY_INLINE Real operator+(const Real& a, const Real& b) { return hn::Add(a.v, b.v); }
HWY_INLINE Real operator-(const Real& a, const Real& b) { return hn::Sub(a.v, b.v); }
HWY_INLINE Real operator*(const Real& a, const Real& b) { return hn::Mul(a.v, b.v); }
HWY_INLINE Real operator/(const Real& a, const Real& b) { return hn::Div(a.v, b.v); }
HWY_INLINE Real operator-(const Real& a) { return hn::Neg(a.v); }

// kissfft.hh is written against std::complex, which is only defined for built-in types, and must be
// compiled with this target's instructions. Included below, it finds these names as `std::`.
namespace std {

using ::std::size_t;
using ::std::swap;
using ::std::vector;

template <class T>
struct complex {
  complex() = default;
  HWY_INLINE complex(const T& real_part, const T& imaginary) : re(real_part), im(imaginary) {}
  HWY_INLINE T real() const { return re; }
  HWY_INLINE T imag() const { return im; }
  T re, im;
};
using Complex = complex<Real>;

HWY_INLINE Complex operator+(const Complex& a, const Complex& b) {
  return {a.re + b.re, a.im + b.im};
}
HWY_INLINE Complex operator-(const Complex& a, const Complex& b) {
  return {a.re - b.re, a.im - b.im};
}
HWY_INLINE Complex operator*(const Complex& a, const Real& b) { return {a.re * b, a.im * b}; }
HWY_INLINE Complex operator*(const Real& a, const Complex& b) { return b * a; }
HWY_INLINE Complex operator*(const Complex& a, const Complex& b) {
  return {hn::NegMulAdd(a.im.v, b.im.v, hn::Mul(a.re.v, b.re.v)),
          hn::MulAdd(a.im.v, b.re.v, hn::Mul(a.re.v, b.im.v))};
}
HWY_INLINE void operator+=(Complex& a, const Complex& b) { a = a + b; }
HWY_INLINE void operator*=(Complex& a, const Real& b) { a = a * b; }
HWY_INLINE Complex conj(const Complex& a) { return {a.re, -a.im}; }

// These two make twiddle factors, which are the same in every lane and of unit length.
HWY_INLINE Real acos(const Real& a) { return ::std::acos(hn::GetLane(a.v)); }
HWY_INLINE Complex exp(const Complex& a) {
  const float angle = hn::GetLane(a.im.v);
  return {::std::cos(angle), ::std::sin(angle)};
}

}  // namespace std

using std::Complex;

#undef KISSFFT_CLASS_HH
#include <kissfft.hh>

// The transform of 2 * `half` real samples. With `half` a power of two it changes no state.
inline const kissfft<Real>& transform_of(size_t half) {
  static ::std::mutex mutex;
  static ::std::map<size_t, ::std::unique_ptr<kissfft<Real>>> known;
  const ::std::lock_guard lock(mutex);
  auto& transform = known[half];
  if (!transform) transform.reset(new kissfft<Real>(half, false));
  return *transform;
}

}  // namespace sayso::kernels::HWY_NAMESPACE::fft
HWY_AFTER_NAMESPACE();

#endif
