#pragma once

#include <cstdint>

#include "runtime/abi/attribute.h"
#include "runtime/abi/entity_kind.h"
#include "runtime/abi/operations.h"
#include "runtime/abi/traits.h"
#include "runtime/abi/value.h"

/// All that compiled code calls. The compiler takes each function's type from here.
namespace qsc::runtime {

struct Entity;
struct Instance;
struct Transaction;

using abi::Value;
using Count = std::int64_t;
using Time = double;
/// Where in the source an error is. A block's number is also its site.
using Site = std::int32_t;
/// From 1; 0 stands for an operand that was left out.
using BlockNumber = std::int32_t;
/// A parameter's number, minus 1 minus its fixed slot, or 0 for none.
using ParameterKey = std::int64_t;
/// Stands for `PR` where a group's member is tested or changed.
inline constexpr ParameterKey priorityKey = INT64_MIN;
inline constexpr Count all = INT64_MAX;
/// A compiled expression. `argument` is the entity's number in SELECT and COUNT.
using Formula = Value (*)(Instance& run, Transaction* active, double argument);

/// The compiled code that begins at a block. Only compiled code can call it.
using Entry = const void*;

extern "C" {

// What the compiler generates.
extern const abi::Traits qscTraits;
extern const Entry qscEntries[];  ///< By block number, for a run that is not watched.
extern const char qscDescription[];
extern const std::uint64_t qscDescriptionSize;
void qscCommands(Instance& run);
/// Gives each GENERATE that needs it its first transaction.
void qscPrime(Instance& run);
/// Moves transactions until the run's count or time is used up.
void qscMove(Instance& run);

// Scheduling. A function that returns bool for a block says whether the transaction goes on.
bool qscIsWatched(Instance& run);
Transaction* qscNextTransaction(Instance& run);
// The usual cases of that, in pieces: the first that is ready or else a lone event.
bool qscNoneIsReady(Instance& run);
bool qscReadyArePlain(Instance& run);
Transaction* qscTakeReady(Instance& run);
bool qscLoneEventIsNext(Instance& run);
Entry qscEntryOfLoneEvent(Instance& run);
Transaction* qscTakeLoneEvent(Instance& run);
/// Reads, as volatile, each member that is worth a register of its own.
void qscListCarried(Instance& run);
BlockNumber qscNextBlock(Transaction& active);
BlockNumber qscSuccessor(Transaction& active);
void qscEnterBlock(Instance& run, Transaction& active, BlockNumber block, bool mayHaveWaited);
bool qscKeepsTurn(Instance& run, Transaction& active, BlockNumber next);
/// With no site, an error is put at the active transaction's block.
void qscCountStep(Instance& run, Site site = 0);
bool qscStopsAfterStep(Instance& run, Transaction& active, BlockNumber next);

// Time and life.
bool qscNeedsPriming(Instance& run, BlockNumber block, bool timer);
void qscArrived(Instance& run, Transaction& active, BlockNumber block);
bool qscMayGenerate(Instance& run, BlockNumber block, Count limit);
/// `plain`, here and below: the compiler has proved the time to be above 0 and far from overflowing the clock.
void qscGenerate(Instance& run, BlockNumber block, Time interval, Count priority, bool plain);
/// The delay that an ADVANCE worked out before it refused the transaction, or 0.
Time qscTakeKeptDelay(Transaction& active);
bool qscMayAdvance(Instance& run, Transaction& active, BlockNumber block, Time delay, bool plain);
/// Moves the clock on by the delay, if nothing else would happen before it ends.
bool qscPassesTime(Instance& run, Transaction& active, Time delay);
bool qscAdvance(Instance& run, Transaction& active, Time delay, bool plain);
bool qscTerminate(Instance& run, Transaction& active, Count count);
void qscPriority(Instance& run, Transaction& active, Count priority, Site site);
void qscBuffer(Instance& run, Transaction& active);
void qscMark(Instance& run, Transaction& active);
void qscTrace(Instance& run, Transaction& active, bool on);

// Routing.
void qscBeginTest(Instance& run);
void qscEndTest(Instance& run);
void qscRefuse(Instance& run, Transaction& active, BlockNumber block, bool sameForAll);
BlockNumber qscDestination(double number, Site site);
void qscBeginTrial(Instance& run, Transaction& active, BlockNumber block, BlockNumber first, BlockNumber last,
                   Count step);
bool qscTakeDelayFlag(Transaction& active);
void qscExecute(Instance& run, Transaction& active, BlockNumber target);
bool qscDisplace(Instance& run, Transaction& active, Count number, BlockNumber to, ParameterKey timeLeft);
/// The first entity that passes, or 0; with `counting`, how many pass.
Count qscSelect(Instance& run, Transaction& active, Formula attribute, Count first, Count last,
                abi::Comparison comparison, double reference, bool counting);
[[noreturn]] void qscRanPastTheEnd(Transaction& active);

// Facilities, storages and queues.
bool qscSeize(Instance& run, Transaction& active, Entity& facility, BlockNumber block);
bool qscPreempt(Instance& run, Transaction& active, Entity& facility, BlockNumber block, bool byPriority,
                BlockNumber victimTo, ParameterKey timeLeft, bool remove);
void qscRelease(Instance& run, Transaction& active, Entity& facility, BlockNumber block);
void qscFavail(Instance& run, Entity& facility);
void qscFunavail(Instance& run, Entity& facility, abi::Outage owner, BlockNumber ownerTo, ParameterKey timeLeft,
                 abi::Outage preempted, BlockNumber preemptedTo, abi::Outage waiting, BlockNumber waitingTo);
bool qscEnter(Instance& run, Transaction& active, Entity& storage, Count units, BlockNumber block);
void qscLeave(Instance& run, Entity& storage, Count units, BlockNumber block);
void qscSetStorageAvailable(Instance& run, Entity& storage, bool available);
Time qscCheckedTime(Instance& run, Time time, Site site);
bool qscIsWaiting(Transaction& active);
void qscLimitWait(Instance& run, Transaction& active, Time patience, BlockNumber exit);
void qscGiveUp(Instance& run, Transaction& timer);
void qscQueue(Instance& run, Transaction& active, Entity& queue, Count units, BlockNumber block);
void qscDepart(Instance& run, Transaction& active, Entity& queue, Count units, BlockNumber block);
void qscTabulate(Instance& run, Transaction& active, Entity& table, Count weight, BlockNumber block);

// Assembly sets, user chains and groups.
Count qscNumberCopies(Instance& run, Transaction& active, Count copies, ParameterKey serial);
Transaction* qscCopy(Instance& run, Transaction& active, ParameterKey serial, Count number);
void qscSend(Instance& run, Transaction& copy, BlockNumber to);
void qscAdopt(Transaction& active, Count set);
bool qscStartsBatch(Instance& run, Transaction& active);
bool qscCollect(Instance& run, Transaction& active, Count size, bool merges);
bool qscMatch(Instance& run, Transaction& active, BlockNumber other);
bool qscWaitsAtMatch(Instance& run, Transaction* active, BlockNumber block, Site site);
bool qscPassesLink(Entity& chain);
/// With no `key`, `ascending` means at the back.
void qscLink(Instance& run, Transaction& active, Entity& chain, Formula key, bool ascending);
/// The functions with a `limit` say whether they found enough.
bool qscUnlink(Instance& run, Entity& chain, BlockNumber to, Count limit, bool fromBack, Formula attribute,
               abi::Comparison comparison, double reference);
void qscJoin(Instance& run, Transaction& active, Entity& group);
void qscJoinNumber(Instance& run, Entity& group, double number);
bool qscIsMember(Transaction& active, Entity& group);
bool qscHasNumber(Entity& group, double number);
bool qscRemoveSelf(Instance& run, Transaction& active, Entity& group);
bool qscRemoveNumber(Instance& run, Entity& group, double number);
bool qscRemoveMembers(Instance& run, Entity& group, Count limit, ParameterKey tested, abi::Comparison comparison,
                      double reference);
bool qscScan(Instance& run, Transaction& active, Entity& group, ParameterKey tested, abi::Comparison comparison,
             double reference, ParameterKey from, ParameterKey to);
bool qscAlter(Instance& run, Entity& group, Count limit, ParameterKey changed, Value value, ParameterKey tested,
              abi::Comparison comparison, double reference);

// Entities, names and stored values.
Entity* qscFixedEntity(Instance& run, abi::EntityKind kind, std::int32_t slot);
Entity* qscMention(Instance& run, abi::EntityKind kind, Entity& entity, Site site);
/// Mentions it too. `name` is the one that gave the number, or -1.
Entity* qscNumberedEntity(Instance& run, abi::EntityKind kind, Count number, std::int32_t name, Site site);
/// The same for the number in a whole parameter, which is at `parameter` and may not have been set.
Entity* qscEntityInParameter(Instance& run, abi::EntityKind kind, Count number, Site parameter, Site site);
Transaction* qscActive(Transaction* active, Site site);
ParameterKey qscParameterKey(Count number, Site site);
Value* qscParameter(Instance& run, Transaction& active, ParameterKey key);
Value* qscVariable(Instance& run, std::int32_t name);
void qscMentionName(Instance& run, std::int32_t name);
Value qscNameAsOperand(Instance& run, std::int32_t name);
Value* qscSavevalue(Instance& run, Entity& savevalue);
Value* qscElement(Instance& run, Entity& matrix, const Count* indices, std::int32_t count, Site site);
void qscChanged(Instance& run, abi::EntityKind kind, Entity& entity);
void qscSetSwitch(Instance& run, Entity& logicSwitch, bool set);
double qscAttribute(Instance& run, abi::Attribute attribute, abi::EntityKind kind, Entity& entity);
double qscOwnAttribute(Instance& run, abi::Attribute attribute, Transaction* active);
double qscBlockAttribute(Instance& run, abi::Attribute attribute, Transaction* active, BlockNumber block);
Value qscEvaluate(Instance& run, Transaction* active, abi::Attribute attribute, Entity& entity, Site site);

// Values and arithmetic.
double qscNumber(Instance& run, Value value, Site site);
Value qscSpecified(Value value, Site site);
Value qscInteger(double number);
/// An integer if both operands were.
Value qscLike(double number, Value left, Value right);
Value qscUpdated(Instance& run, Value old, Value change, bool subtract, Site site);
/// Takes 1 from LOOP's parameter, and returns what is left.
double qscCountDown(Instance& run, Value& counter, Site site);
Count qscWhole(double number, Site site);
double qscFinite(double number, Site site);
double qscDivide(double left, double right, Site site);
double qscIntegerDivide(double left, double right, Site site);
double qscRemainder(double left, double right, Site site);
double qscPower(double left, double right, Site site);
double qscMath(abi::Math function, double argument, Site site);
Count qscStep(const double* x, Count points, double argument);
Count qscPosition(Count points, double argument, Site site);
double qscInterpolate(const double* x, const double* y, Count points, double argument);

// Random numbers. `distribution` is a random::Distribution.
Count qscStream(Count stream, Site site);
double qscDraw(Instance& run, std::int32_t place, Count stream, abi::Draw draw);
double qscRandomThousandths(Instance& run, std::int32_t place, Count stream);
BlockNumber qscPick(Instance& run, std::int32_t place, BlockNumber first, BlockNumber last, Site site);
Count qscRandomStep(Instance& run, std::int32_t place, Count stream, const double* x, Count points);
double qscRandomInterpolate(Instance& run, std::int32_t place, Count stream, const double* x, const double* y,
                            Count points);
/// Exponential, normal, uniform or discrete uniform, from the standard draw that it needs.
double qscSimpleVariate(std::uint8_t distribution, double draw, double first, double second, Site site);
double qscVariate(Instance& run, std::int32_t place, Count stream, std::uint8_t distribution, const double* parameters,
                  Site site);

// PLUS.
/// Returns what to give qscLeaveCall, which frees the call's temporary matrices.
Count qscEnterCall(Instance& run, Site site);
void qscLeaveCall(Instance& run, Count mark);
void qscCountStatement(Instance& run, Site site);
Entity* qscTemporaryMatrix(Instance& run, const Count* dimensions, std::int32_t count, Site site);
Entity* qscDeclared(Entity* matrix, Site site);
void qscConduct(Instance& run, bool underWay);
void qscRequireExperiment(Instance& run, Site site);
Value qscRoutine(Instance& run, abi::Routine routine, const Value* arguments, std::int32_t count, Site site);
/// The blocks of data streams return an error code; READ returns -1 past the end.
Count qscOpen(Instance& run, Count stream, Value name, Site site);
Count qscClose(Instance& run, Count stream, Site site);
Count qscRead(Instance& run, Count stream, Value* line, Site site);
Count qscWrite(Instance& run, Count stream, Value line, bool inserts, Site site);
Count qscSeek(Instance& run, Count stream, Count position, Site site);
void qscIntegrate(Instance& run, std::int32_t name, Formula derivative, Site site);
void qscThreshold(Instance& run, std::int32_t name, Formula level, BlockNumber block);
void qscSetIntegrating(Instance& run, std::int32_t name, bool on, Site site);

// Activities, timetables, sequences and failures.
void qscDefinePool(Instance& run, Entity& queue, Count content, Site site);
void qscDefineActivity(Instance& run, std::int32_t activity, BlockNumber entry, Count priority, Site site);
void qscConsiderActivity(Instance& run, Transaction& starter);
bool qscPoolHolds(Instance& run, Entity& pool, Count count);
void qscTake(Instance& run, Entity& pool, Count count, Site site);
void qscGive(Instance& run, Entity& pool, Count count, Site site);
void qscPostponeActivity(Instance& run, Transaction& starter);
void qscBeginActivity(Instance& run, Transaction& starter, std::int32_t activity, Time duration, Site site);
void qscEndActivity(Instance& run, Transaction& agent, std::int32_t activity);
void qscDefineTimetable(Instance& run, Entity& function, const double* times, const double* values, Count points,
                        Time period, bool repeats, Site site);
void qscChangeTimetable(Instance& run, Transaction& agent);
void qscFollowTimetable(Instance& run, Entity& storage, Entity& timetable, Site site);
/// These two give infinity if there is no further arrival.
Time qscTimetabledGap(Instance& run, Entity& timetable, double exponential, Site site);
Time qscPoissonGap(double rate, double exponential, Site site);
void qscDefineSequence(Entity& function, const double* values, Count count);
void qscDefineFileSequence(Instance& run, Entity& function, Value file, Value column, Site site);
void qscBeginInterval(Instance& run);
bool qscEndInterval(Instance& run);
void qscDefineFailures(Instance& run, Entity& facility, BlockNumber entry, bool busyTime);
void qscRepair(Instance& run, Transaction& agent, Time uptime, Site site);
void qscFail(Instance& run, Transaction& agent, Time repair, Site site);

// GPSS/H.
bool qscComesFrom(Transaction& active, BlockNumber block);
double qscQuotient(Instance& run, double left, double right, bool whole, Site site);
double qscSpread(Instance& run, std::int32_t place, double mean, double half, Site site);
void qscNoteVariable(Instance& run);
void qscVariableChanged(Instance& run);
/// The next CLEAR or RESET leaves it alone.
void qscSpare(Instance& run, Entity& entity);

// Definitions and commands.
/// What this finds must be defined or mentioned at once.
Entity* qscFindEntity(Instance& run, abi::EntityKind kind, Count number, std::int32_t name, Site site);
Entity* qscDefine(Instance& run, abi::EntityKind kind, Entity& entity);
void qscEqu(Instance& run, std::int32_t name, Value value);
void qscDefineStorage(Instance& run, Entity& storage, Count capacity, Site site);
void qscDefineFormula(Instance& run, abi::EntityKind kind, Entity& entity, Formula formula, bool boolean);
/// A table has either an argument or a queue.
void qscDefineTable(Instance& run, Entity& table, Formula argument, Entity* queue, double limit, double width,
                    Count classes, Site site);
void qscDefineMatrix(Instance& run, Entity& matrix, const Count* dimensions, std::int32_t count, Site site);
void qscFillMatrix(Instance& run, Entity& matrix, Value value);
void qscRmult(Instance& run, Count stream, Count seed, Site site);
/// `last` marks the one that `--start` or `--run` replaces.
void qscStart(Instance& run, Count count, bool print, bool listChains, bool last, Site site);
void qscRun(Instance& run, Time length, bool print, bool last, Site site);
void qscStepBlocks(Instance& run, Count entries, Site site);
void qscContinue(Instance& run, Site site);
void qscReset(Instance& run);
void qscClear(Instance& run, bool zeroValues);
void qscReport(Instance& run);
void qscShow(Instance& run, Value value);
[[noreturn]] void qscHalt();

}  // extern "C"

}  // namespace qsc::runtime
