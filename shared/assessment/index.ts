export { choiceItem, generateForms, numberItem } from './blueprint';
export type { Blueprint, Slot } from './blueprint';
export { toPublicItem } from './items';
export type { Answer, FormName, Item, PublicItem } from './items';
export { isCorrect, readAnswer, reviewItem, scoreForm } from './marking';
export type { ReviewedItem } from './marking';
export { SURVEY_QUESTIONS, surveyQuestion } from './survey';
export type { Survey, SurveyQuestion } from './survey';
