# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import copy
import statistics as st

whole, real = [1, 2, 2, 7], [1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.7, 1e9]
print(st.mean(whole), st.mean([1, 2]), st.mean([1e308, 1e308, -1.0]), st.fmean(whole, [4, 3, 2, 1]))
print(st.harmonic_mean(whole), round(st.geometric_mean(whole), 10))
print(
    st.median(whole),
    st.median([3, 1, 2]),
    st.median_low("ab"),
    st.median_grouped(whole),
    st.multimode("abab"),
)
print(st.quantiles(whole), st.quantiles(whole, n=3, method="inclusive"), st.quantiles([7]))
print(st.variance([1, 2, 3]), st.pvariance(whole), st.variance(real), st.stdev(real), st.pstdev(whole, 2.5))
print(st.covariance(whole, real), st.correlation(whole, real), st.correlation(whole, real, method="ranked"))
print(st.linear_regression(whole, real))
normal = st.NormalDist.from_samples(whole)
print(copy.copy(normal), 2 * normal - 1, normal.inv_cdf(0.6), round(normal.overlap(st.NormalDist()), 10))
try:
    st.stdev([1.0])
except st.StatisticsError as error:
    print(error)

# Plain arithmetic would overflow or underflow in each of these.
largest = 9223372036854775807
print(st.mean([largest] * 3), st.stdev([largest, -largest]), st.fmean([largest, -1], [4, 3]))
print(st.linear_regression([10**12, -7], [-(10**13), 1], proportional=True))
print(st.stdev([1.7e308, 1.6e308]), st.mean([5e-324, 2e-323]), st.stdev([5e-324, 2e-323]))

# CHECK: 3 1.5 6.666666666666666e+307 2.1
# CHECK-NEXT: 1.8666666666666667 2.3003266338
# CHECK-NEXT: 2.0 2 a 2.0 ['a', 'b']
# CHECK-NEXT: [1.25, 2.0, 5.75] [2.0, 2.0] [7, 7, 7]
# CHECK-NEXT: 1 5.5 0.09666667699813895 0.3109126517177115 2.3979157616563596
# CHECK-NEXT: -0.3666667143503825 -0.43549420371796005 -0.31622776601683794
# CHECK-NEXT: LinearRegression(slope=-0.05000000650232488, intercept=1000000000.4)
# CHECK-NEXT: NormalDist(mu=3.0, sigma=2.70801280154532) NormalDist(mu=5.0, sigma=5.41602560309064) 3.6860671985261684 0.3416634925
# CHECK-NEXT: stdev requires at least two data points
# CHECK-NEXT: 9223372036854775807 1.3043817825332783e+19 5.270498306774157e+18
# CHECK-NEXT: LinearRegression(slope=-10.000000000000002, intercept=0.0)
# CHECK-NEXT: 7.071067811865473e+306 1e-323 1e-323
