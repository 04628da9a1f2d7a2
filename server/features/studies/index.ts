export { classInStudy, recordGuardians, withdrawLearner } from './class';
export { lettersOf, parseCode } from './codes';
export { answerInvitation, invitationOf } from './consent';
export { enrolledIn, ownStudy, unassignedIn, type Enrolled } from './enrolled';
export { eraseFromStudies, eraseInvited } from './erase';
export { freeze } from './freeze';
export { frozenTextOf, hashOf } from './frozen';
export { guardianVersionOf } from './guardians';
export { joinStudy, leaveStudy, offerOf, requireFitsStudy, studyByCode } from './joining';
export { PLAYTEST, Participants, Slips, Studies, participantId, type Participant, type Study } from './model';
export { partInStudy } from './part';
export { placementOf, studyStatusOf, type StudyStatus } from './place';
export {
  closeStudiesOf,
  createStudy,
  removeStudy,
  saveProtocol,
  setEnrolment,
  setPlaytest,
  studiesOf,
} from './store';
export { assignAfterPreTest, assignByScore } from './stratified';
export { answerSlip, openSlip } from './slip-answers';
export { issueSlips, revokeSlips } from './slips';
export { saveSurvey } from './survey';
export { admitVolunteer } from './volunteers';
export { finishWithdrawals, returnWithdrawnToClass, withdraw } from './withdraw';
export { noteIfAfterPost } from './own-attempts';
export { doseOf, joinForms, partFactsOf, partWith, stepOver, type PartFacts } from './parts';
export { openOwnTerm, termPlacementOf } from './term';
