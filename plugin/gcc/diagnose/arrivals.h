/* Warnings about collectives that lack the threads which they need.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ARRIVALS_H
#define RECONV_ARRIVALS_H

#include "collectives/catalogue.h"
#include "diagnose/one-lane.h"
#include "diagnose/reporter.h"

namespace reconv {

class arrival_checker
{
public:
  arrival_checker (function *fun, reporter &out) : m_fun (fun), m_out (out) {}

  /* Check the collective WHAT of STMT.  It gets at most one warning.  */
  void check (const gimple *stmt, const collective &what);

private:
  const divergence &hopeful () { return m_out.verdicts (outlook::hopeful); }
  bool paired_p (const gimple *stmt);
  rc_axes needed_axes (const gimple *stmt);
  void report_partial (const gimple *stmt, const collective &what,
		       rc_axes missing, const char *format,
		       const rc_miss &miss = {});
  bool check_presence (const gimple *stmt, const collective &what);
  bool check_lone (const gimple *stmt, const collective &what);
  void check_thread (const gcall *call, const collective &what);
  void check_partners (const gimple *stmt, const collective &what);

  function *m_fun;
  reporter &m_out;
  std::unique_ptr<lone_code> m_lone_code;
  std::unique_ptr<hash_set<const gimple *>> m_paired;
};

} // namespace reconv

#endif
