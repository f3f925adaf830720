/* The groups of lanes that run each block together.
   SPDX-License-Identifier: GPL-3.0-or-later

   A divergent branch splits its group in two, and where all of those lanes
   come together it is the same group again.  That is not so for every join:

     A: if (a) goto J;           A: if (a) ...
     B: if (b) goto J;    =>     B: if (b) ...
	goto K;                  G: if (next == J)
     J: vote ();                 J:   vote ();
     K:                          K:

   Only some of A's lanes come to J, by two ways, and none of them can know who
   else will.  A machine that rejoins lanes at post-dominators would not even
   bring them together.  So all of A's lanes are sent through a guard G, and J
   is an ordinary arm.  The same serves a loop's latch after `continue' or
   `break', and the exits of a loop that lanes leave one by one.

   The walk takes the blocks in preorder of the acyclic graph's dominator tree
   (see core/graph/flow.h), with joins after arms.  It keeps a stack of routes:
   the edges out of the blocks that it has seen.  At a join J, whose dominator
   A has the group M, the routes that were pushed since A decide:

   1. If all those to J have one group, or no lanes that parted meet at J, then
      J has the group that comes.
   2. Otherwise, if those that lead elsewhere all have M, the lanes of M either
      all come to J or none does.  J has M.
   3. Otherwise J gets a guard if a mask is wanted in a block that it
      dominates.  If none is, its group stays unknown.

   A block that no divergent branch controls has its group without this.  But
   it gets a guard if an earlier one has made ways round it: the machine does
   not know that no lane takes them.  Paths that end in a trap need none: their
   lanes meet nobody.  If such a path has a collective itself, the other lanes
   may have gone on to one of GCC's own, which waits for the whole warp.  It
   then gets no guard.  */

#include "support/gcc-api.h"
#include "masks/groups.h"
#include "collectives/catalogue.h"
#include "masks/outline.h"
#include "masks/router.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* Lanes on their way to the next block.  */
struct route
{
  edge e; /* Null once they are on...  */
  basic_block detour;
  group *lanes;
  unsigned n_open; /* How many of the edges that it stands for are left.  */
  unsigned visit;  /* The last join that it was found to lead to.  */
};

/* What the walk knows of a node of the acyclic graph.  */
struct node_state
{
  rc_id first_route = RC_NONE; /* Of those that lead to it.  */
  unsigned height = 0;         /* Of the stack, when it was entered.  */
  group *lanes = nullptr;      /* Null until it is reached.  */
  group *entering = nullptr;   /* For a header, those that enter the cycle.  */
  unsigned n_own = 0;          /* GCC's own collectives seen by then.  */
};

} // namespace

class group_finder
{
public:
  group_finder (grouping &result, function *fun, const divergence &verdicts,
		const_bitmap wanted)
      : m_result (result), m_verdicts (verdicts), m_flow (verdicts.flow ()),
	m_outline (fun, verdicts, wanted), m_router (fun)
  {
  }

  void run ();

private:
  group *fixed_group (rc_id node) const;
  rc_id push (const route &value, rc_id sibling);
  group *split (basic_block bb, group *lanes, bool wanted);
  void leave_block (basic_block bb);
  void find_routes_to (rc_id node);
  bool all_come_p (const node_state &dominator);
  group *guard (basic_block dest, const node_state &dominator, bool latch);
  void deliver (basic_block dest, group *lanes);
  group *join (rc_id node);
  void enter_cycle (rc_id cycle);
  void leave_cycle (rc_id cycle);
  void visit (rc_id node);

  grouping &m_result;
  const divergence &m_verdicts;
  const rc_flow &m_flow;
  const outline m_outline;
  router m_router;
  group *m_whole, *m_first, *m_entry;
  auto_vec<node_state> m_nodes;

  auto_vec<route> m_routes;
  auto_vec<rc_id> m_siblings; /* By route: the next to the same node.  */
  auto_vec<rc_id> m_merged;   /* By route: its link for rc_find.  */
  auto_vec<rc_id> m_stack;
  auto_vec<rc_id> m_coming; /* The routes to the node in hand.  */
  unsigned m_visit = 0, m_n_own = 0;
};

/* The group of NODE if no divergent branch controls it; otherwise null.  */
group *
group_finder::fixed_group (rc_id node) const
{
  switch (m_outline.fixed_kind (node))
    {
    case group::kind::first:
      return m_first;
    case group::kind::whole:
      return m_whole;
    case group::kind::entry:
      return m_entry;
    default:
      return nullptr;
    }
}

/* Push the route VALUE, which leads to the same node as SIBLING.  */
rc_id
group_finder::push (const route &value, rc_id sibling)
{
  m_stack.safe_push (m_routes.length ());
  m_routes.safe_push (value);
  m_siblings.safe_push (sibling);
  m_merged.safe_push (RC_NONE);
  return m_stack.last ();
}

/* Split LANES at the condition that ends BB, and return the true arm.  WANTED
   says that an arm leads to a wanted block.  */
group *
group_finder::split (basic_block bb, group *lanes, bool wanted)
{
  group *yes = m_result.add ({ group::kind::arm, bb, lanes, true });
  yes->other = m_result.add ({ group::kind::arm, bb, lanes, false, yes });
  if (wanted)
    m_result.m_decisions.safe_push (yes);
  return yes;
}

/* Push the routes out of BB.  */
void
group_finder::leave_block (basic_block bb)
{
  auto_vec<std::pair<edge, rc_id>, 2> ways;
  bool wanted = false;
  for (edge e : bb->succs)
    if (rc_id node = e->dest->index; real_p (e) && m_outline[node].useful)
      {
	rc_id cycle = m_outline.cycle_headed_by (node);
	if (cycle != RC_NONE && rc_cycle_contains (&m_flow, cycle, bb->index))
	  node = m_flow.cycles[cycle].next;
	ways.safe_push ({ e, node });
	wanted |= m_outline[node].wants
		  && m_outline.parent_of (node) == rc_id (bb->index);
      }

  /* The other lanes come in where OpenACC's vector-single mode ends.  */
  group *&own = m_nodes[bb->index].lanes;
  if (own == m_first && !ways.is_empty ()
      && !(m_verdicts.single_axes (ways[0].first->dest) & RC_LANE))
    own = m_whole;

  group *lanes = own;
  if (ways.length () > 1 && m_verdicts.branch_axes (bb) & RC_LANE)
    lanes = lanes != m_result.m_unknown && is_a<gcond *> (final_statement (bb))
		? split (bb, lanes, wanted)
		: m_result.m_unknown;
  for (auto [e, node] : ways)
    {
      bool other = lanes->how == group::kind::arm && lanes->block == bb
		   && e->flags & EDGE_FALSE_VALUE;
      rc_id &first = m_nodes[node].first_route;
      first = push ({ e, nullptr, other ? lanes->other : lanes, 1, 0 }, first);
    }
}

/* Set m_coming to the routes to NODE.  They no longer count as open to it.  */
void
group_finder::find_routes_to (rc_id node)
{
  m_coming.truncate (0);
  m_visit++;
  for (rc_id id = std::exchange (m_nodes[node].first_route, RC_NONE);
       id != RC_NONE; id = m_siblings[id])
    {
      rc_id root = rc_find (m_merged.address (), id);
      m_routes[root].n_open--;
      if (std::exchange (m_routes[root].visit, m_visit) != m_visit)
	m_coming.safe_push (root);
    }
}

/* Whether no lanes that have parted since DOMINATOR are bound elsewhere than
   for the node in hand.  Drop the routes that have ended, on the way.  */
bool
group_finder::all_come_p (const node_state &dominator)
{
  unsigned i = m_stack.length ();
  while (i > dominator.height)
    {
      const route &r = m_routes[m_stack[i - 1]];
      if (r.n_open > 0 && r.lanes != dominator.lanes)
	return false;
      if (r.n_open == 0)
	m_stack.unordered_remove (i - 1);
      i--;
    }
  return true;
}

/* Send the coming routes, and all others whose lanes have parted since
   DOMINATOR, through a guard for DEST.  Return the group that passes it.  If
   LATCH, the way to DEST is a back edge.  */
group *
group_finder::guard (basic_block dest, const node_state &dominator, bool latch)
{
  for (unsigned i = m_stack.length (); i-- > dominator.height;)
    {
      const route &r = m_routes[m_stack[i]];
      bool coming = r.visit == m_visit;
      if (r.n_open > 0 && !coming && r.lanes == dominator.lanes)
	continue;
      if (r.n_open > 0 && !coming)
	m_coming.safe_push (m_stack[i]);
      m_stack.unordered_remove (i);
    }

  auto_vec<basic_block> detours;
  route rest = {};
  for (rc_id id : m_coming)
    {
      route &r = m_routes[id];
      detours.safe_push (r.e ? m_router.divert (r.e) : r.detour);
      rest.n_open += std::exchange (r.n_open, 0);
      m_merged[id] = m_routes.length ();
    }
  basic_block bb
      = m_router.gather (detours, latch ? detours[0] : dest->prev_bb);
  bitmap_set_bit (m_result.m_scattered, bb->index);

  edge e = m_router.select (bb, dest, &rest.detour);
  group *passed = split (bb, dominator.lanes, true);
  rest.lanes = passed->other;
  push (rest, RC_NONE);
  m_result.m_along.put (e, passed);
  return passed;
}

/* Connect the coming routes to DEST, where their lanes are the group LANES.
   If that is null, they stay the groups that they were.  */
void
group_finder::deliver (basic_block dest, group *lanes)
{
  for (rc_id id : m_coming)
    {
      route &r = m_routes[id];
      edge e = r.e;
      if (r.n_open > 0)
	{
	  e = m_router.select (r.detour, dest, &r.detour);
	  r.lanes = m_result.m_unknown;
	}
      else if (!e)
	e = m_router.deliver (r.detour, dest);
      m_result.m_along.put (e, lanes ? lanes : r.lanes);
    }
}

/* End the routes to NODE, and return the group there; null if there are no
   routes.  */
group *
group_finder::join (rc_id node)
{
  find_routes_to (node);
  if (m_coming.is_empty ())
    return nullptr;

  basic_block dest = m_outline.block_at (node);
  group *lanes = m_routes[m_coming[0]].lanes;
  bool known = true, same = true, plain = true, shared = false;
  for (rc_id id : m_coming)
    {
      const route &r = m_routes[id];
      known &= r.lanes != m_result.m_unknown && r.n_open == 0;
      same &= r.lanes == lanes;
      plain &= r.e != nullptr;
      shared |= r.n_open > 0;
    }
  bool one_way = known
		 && (m_coming.length () == 1
		     || (plain && !(m_verdicts.join_axes (dest) & RC_LANE)));

  const node_state &dominator = m_nodes[m_outline.parent_of (node)];
  if (group *fixed = fixed_group (node))
    {
      if (shared && m_coming.length () > 1
	  && dominator.lanes != m_result.m_unknown)
	{
	  guard (dest, dominator, false);
	  return fixed;
	}
      lanes = fixed;
    }
  else if (known && same)
    ;
  else if (dominator.lanes == m_result.m_unknown || all_come_p (dominator))
    lanes = dominator.lanes;
  else if (one_way && node < m_flow.n_blocks
	   && m_outline.cycle_headed_by (node) == RC_NONE)
    {
      deliver (dest, nullptr);
      return m_result.add ({ group::kind::merge, dest });
    }
  else if (!m_outline[node].wants)
    lanes = m_result.m_unknown;
  else if (node < m_flow.n_blocks && !m_outline[node].returns
	   && dominator.n_own != m_n_own)
    lanes = m_result.add ({ group::kind::active, dest });
  else
    return guard (dest, dominator, node >= m_flow.n_blocks);

  if (!one_way)
    bitmap_set_bit (m_result.m_scattered, dest->index);
  deliver (dest, lanes);
  return lanes;
}

/* The group at the header of CYCLE shrinks if lanes leave it one by one.  */
void
group_finder::enter_cycle (rc_id cycle)
{
  const rc_cycle &shape = m_flow.cycles[cycle];
  node_state &header = m_nodes[shape.header];
  header.entering = header.lanes;
  if (m_verdicts.exit_axes (cycle) & RC_LANE && !fixed_group (shape.header))
    header.lanes = m_outline[shape.next].wants
		       ? m_result.add ({ group::kind::merge,
					 m_outline.block_at (shape.header) })
		       : m_result.m_unknown;
}

/* After CYCLE, a route out of it holds the lanes of many iterations.  */
void
group_finder::leave_cycle (rc_id cycle)
{
  const node_state &header = m_nodes[m_flow.cycles[cycle].header];
  node_state &after = m_nodes[m_flow.cycles[cycle].leave];
  after.lanes = header.entering;
  after.height = header.height;
  after.n_own = header.n_own;
  if (!header.lanes || !(m_verdicts.exit_axes (cycle) & RC_LANE))
    return;
  for (unsigned i = m_stack.length (); i-- > header.height;)
    if (m_routes[m_stack[i]].n_open > 0)
      m_routes[m_stack[i]].lanes = m_result.m_unknown;
    else
      m_stack.unordered_remove (i);
}

void
group_finder::visit (rc_id node)
{
  if (rc_id left = rc_cycle_of_leave (&m_flow, node); left != RC_NONE)
    return leave_cycle (left);
  if (m_outline.return_p (node))
    return;

  node_state &state = m_nodes[node];
  state.lanes = node == ENTRY_BLOCK ? fixed_group (node) : join (node);
  state.height = m_stack.length ();
  if (!state.lanes || node >= m_flow.n_blocks)
    return;
  if (rc_id cycle = m_outline.cycle_headed_by (node); cycle != RC_NONE)
    enter_cycle (cycle);
  m_result.m_at[node] = state.lanes;
  for (gimple *stmt = bb_seq (m_outline.block_at (node)); stmt;
       stmt = stmt->next)
    m_n_own += catalogued (stmt).kind == collective_kind::own;
  state.n_own = m_n_own;
  leave_block (m_outline.block_at (node));
}

void
group_finder::run ()
{
  m_whole = m_result.add ({ group::kind::whole });
  m_first = m_result.add ({ group::kind::first });
  m_entry = m_result.add ({ group::kind::entry });
  m_nodes.safe_grow_cleared (m_flow.n_nodes);
  m_result.m_at.safe_grow_cleared (m_flow.n_blocks);

  rc_pool pool = {};
  const rc_lists children = m_outline.order_children (&pool);
  auto_vec<rc_id> work;
  work.safe_push (m_flow.entry);
  while (!work.is_empty ())
    {
      rc_id node = work.pop ();
      visit (node);
      for (uint32_t i = children.first[node + 1]; i-- > children.first[node];)
	work.safe_push (children.item[i]);
    }
  rc_pool_release (&pool);

  for (rc_id node = 0; node < m_flow.n_nodes; node++)
    if (m_nodes[node].first_route != RC_NONE)
      {
	find_routes_to (node);
	deliver (m_outline.block_at (node), m_result.m_unknown);
      }
  m_router.finish ();
}

grouping::grouping (function *fun, const divergence &verdicts,
		    const_bitmap wanted)
    : m_unknown (add ({ group::kind::unknown }))
{
  group_finder (*this, fun, verdicts, wanted).run ();
}

/* A new group like VALUE.  */
group *
grouping::add (const group &value)
{
  return *m_groups.safe_push (new group (value));
}

/* The router may have split the edge, to put a copy on it.  */
group *
grouping::along (edge e)
{
  group **found = m_along.get (e);
  if (!found && single_pred_p (e->src) && single_succ_p (e->src))
    found = m_along.get (single_pred_edge (e->src));
  return found ? *found : nullptr;
}

group *
grouping::at (basic_block bb) const
{
  group *lanes = m_at[bb->index];
  return lanes ? lanes : m_unknown;
}

} // namespace reconv
