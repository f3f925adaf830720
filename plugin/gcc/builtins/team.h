/* How the warps of a gang find each other, on each target.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_TEAM_H
#define RECONV_TEAM_H

namespace reconv {

/* Appends to a sequence the code with which the warps of a gang meet at one
   place in a function.  */
class team
{
public:
  /* The bytes of scratch memory for each warp: two values of any type.  */
  static constexpr unsigned slot_size = 32;

  team (function *fun, gimple_seq *seq, location_t loc);

  /* Whether there is never more than one warp, of one lane.  */
  bool solitary_p () const { return m_kind == kind::solitary; }

  /* This warp's number, and how many there are, as unsigned values.  */
  tree index ();
  tree count ();

  /* Wait for all threads, and order their accesses to memory.  */
  void barrier ();

  /* The address of a slot for each warp.  It is valid until close_scratch,
     which waits for all threads to be done with it.  */
  tree open_scratch ();
  void close_scratch ();

private:
  enum class kind
  {
    solitary,
    block,        /* OpenACC on nvptx.  */
    nvptx_openmp, /* Some of a block's warps.  */
    libgomp       /* The threads of OpenMP, anywhere else.  */
  };

  void add (gimple *stmt);
  tree call (built_in_function code, tree type,
	     std::initializer_list<tree> arguments = {});
  tree read (const char *text);
  tree bytes_of (tree slots);
  tree nvptx_scratch ();
  tree libgomp_scratch ();

  gimple_seq *m_seq;
  location_t m_loc;
  kind m_kind;
};

} // namespace reconv

#endif
