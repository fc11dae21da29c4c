export const greeting = () => "Hello";
