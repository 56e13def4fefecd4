<doxygenlayout version="1.0">
  <!-- The contents of the site. Everything else is laid out as Doxygen does by default. -->
  <navindex>
    <tab type="mainpage" visible="yes" title="Overview"/>
    <tab type="pages" visible="yes" title="Manual" intro="One topic a page:"/>
    <tab type="modules" visible="yes" title="Reference" intro="Every public name, by topic:"/>
    <tab type="classlist" visible="yes" title="Types" intro="Every public class and struct:"/>
    <tab type="globals" visible="yes" title="Macros" intro="Every public macro:"/>
  </navindex>
</doxygenlayout>
