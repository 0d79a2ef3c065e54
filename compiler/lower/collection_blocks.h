#pragma once

#include "compiler/lower/block_emitter.h"

/// The blocks of assembly sets, user chains, groups and data streams. The transaction has entered.
namespace qsc::lower {

void act(BlockEmitter& at, const block::Split& split);
void act(BlockEmitter& at, const block::Adopt& adopt);
void act(BlockEmitter& at, const block::Assemble& assemble);
void act(BlockEmitter& at, const block::Gather& gather);
void act(BlockEmitter& at, const block::Match& match);
void act(BlockEmitter& at, const block::Link& link);
void act(BlockEmitter& at, const block::Unlink& unlink);
void act(BlockEmitter& at, const block::Join& join);
void act(BlockEmitter& at, const block::Examine& examine);
void act(BlockEmitter& at, const block::Remove& remove);
void act(BlockEmitter& at, const block::RemoveMembers& remove);
void act(BlockEmitter& at, const block::Scan& scan);
void act(BlockEmitter& at, const block::Alter& alter);
void act(BlockEmitter& at, const block::Open& open);
void act(BlockEmitter& at, const block::Close& close);
void act(BlockEmitter& at, const block::Read& read);
void act(BlockEmitter& at, const block::Write& write);
void act(BlockEmitter& at, const block::Seek& seek);

}  // namespace qsc::lower
