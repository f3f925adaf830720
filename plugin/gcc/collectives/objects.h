/* The objects of a link that this plugin did not build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OBJECTS_H
#define RECONV_OBJECTS_H

namespace reconv {

/* Stop the link if another version of the plugin built one.  */
void refuse_foreign_objects ();

/* The name of the object that defines NODE, until its body has been read.  */
const char *object_of (const cgraph_node *node);

/* Warn, once for each OBJECT, that NODE has collectives and no protection.  */
void warn_about_object (const char *object, const cgraph_node *node);

} // namespace reconv

#endif
