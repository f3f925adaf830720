/* The softmax of each row of 50, as a template.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>
#include "harness.h"

template <typename T>
void
softmax (const T *in, T *out, int rows, int columns)
{
#pragma acc parallel loop gang \
	    present(in[:rows * columns], out[:rows * columns])
  for (int i = 0; i < rows; ++i)
    {
      const T *x = in + i * columns;
      T *y = out + i * columns;
      T top = std::numeric_limits<T>::lowest (), sum = 0;
#pragma acc loop vector reduction(max:top)
      for (int j = 0; j < columns; ++j)
	top = std::max (top, x[j]);
#pragma acc loop vector reduction(+:sum)
      for (int j = 0; j < columns; ++j)
	{
	  y[j] = std::exp (x[j] - top);
	  sum += y[j];
	}
#pragma acc loop vector
      for (int j = 0; j < columns; ++j)
	y[j] /= sum;
    }
}

int
main ()
{
  int rows = scaled (64), columns = 50, size = rows * columns;
  std::vector<float> scores (size), shares (size);
  std::generate (scores.begin (), scores.end (), noise);
  float *in = scores.data (), *out = shares.data ();

#pragma acc data copyin(in[:size]) copyout(out[:size])
  while (again ())
    softmax (in, out, rows, columns);

  for (int first = 0; first < size; first += columns)
    {
      float sum = 0;
      for (int k = first; k < first + columns; ++k)
	sum += std::exp (scores[k]);
      for (int k = first; k < first + columns; ++k)
	expect_float (shares[k] * sum, std::exp (scores[k]));
    }
}
