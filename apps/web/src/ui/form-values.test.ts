import { errorsInReply } from './form-values';

test("the server's refusal goes to the field that it names", () => {
  expect(errorsInReply('prices.models.3.input: is too high', ['model', 'input'])).toEqual({
    input: 'Is too high.',
  });
  expect(errorsInReply('timeZone: is unknown.', ['timeZone'])).toEqual({ timeZone: 'Is unknown.' });
});

test('any other refusal belongs to no field', () => {
  expect(errorsInReply('timeZone: is unknown', ['model'])).toBeNull();
  expect(errorsInReply('Only an admin may do this.', ['model'])).toBeNull();
});
