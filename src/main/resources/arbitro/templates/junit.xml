<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{{exercise}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="{{skipped}}">
{{#suites}}
  <testsuite name="{{student}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="{{skipped}}" time="{{time}}">
{{#cases}}
    <testcase classname="{{classname}}" name="{{name}}" time="{{time}}">{{#element}}<{{element}}{{#type}} type="{{type}}"{{/type}} message="{{message}}"/>{{/element}}</testcase>
{{/cases}}
  </testsuite>
{{/suites}}
</testsuites>
